import { closeSync, openSync } from 'node:fs'
import { devNull } from 'node:os'
import type { FastifyInstance } from 'fastify'

const SHORTAGE =
  'Out of file descriptors, so new connections are dropped. Raise the limit (ulimit -n).'

/**
 * With no file descriptor left, Node drops new connections and says nothing. So each connection
 * that does get in checks whether it took the last one.
 */
export function logDescriptorShortage(app: FastifyInstance): void {
  app.server.on('connection', () => {
    try {
      closeSync(openSync(devNull, 'r'))
    } catch (thrown) {
      const error = thrown as NodeJS.ErrnoException
      if (error.code === 'EMFILE' || error.code === 'ENFILE')
        app.log.error({ err: error }, SHORTAGE)
    }
  })

  // Some systems do report a failed accept, as an event that would otherwise end the process.
  app.server.once('listening', () =>
    app.server.on('error', (err) => app.log.error({ err }, 'A connection could not be accepted')),
  )
}
