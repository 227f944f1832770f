import { closeSync, openSync } from 'node:fs'
import { devNull } from 'node:os'
import type { FastifyInstance } from 'fastify'

const QUIET_MS = 60_000

/**
 * With no file descriptor left, Node drops new connections and says nothing. So each connection
 * that does get in checks whether it took the last one.
 */
export function logDescriptorShortage(app: FastifyInstance): void {
  let quietUntil = 0

  function report(error: NodeJS.ErrnoException): void {
    if (performance.now() < quietUntil) return
    quietUntil = performance.now() + QUIET_MS
    const message =
      'Out of file descriptors, so new connections are dropped. Raise the limit (ulimit -n).'
    app.log.error({ err: error }, message)
  }

  app.server.on('connection', () => {
    try {
      closeSync(openSync(devNull, 'r'))
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException
      if (error.code === 'EMFILE' || error.code === 'ENFILE') report(error)
    }
  })

  // Some systems do report a failed accept, as an event that would otherwise end the process.
  app.server.once('listening', () =>
    app.server.on('error', (err) => app.log.error({ err }, 'A connection could not be accepted')),
  )
}
