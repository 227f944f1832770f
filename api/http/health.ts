import type { FastifyInstance } from 'fastify'
import type { Database } from '../store/database.js'
import { probeWriting } from '../store/installation.js'

export function serveHealth(app: FastifyInstance, database: Database): void {
  // Checks that arrive together share one write.
  let probe: Promise<void> | undefined

  app.get('/healthz', async (request, reply) => {
    reply.header('cache-control', 'no-store')
    try {
      await (probe ??= probeWriting(database).finally(() => (probe = undefined)))
      return { status: 'ok' }
    } catch (error) {
      request.log.warn({ err: error }, 'The health check failed')
      return reply.code(503).send({ status: 'unavailable' })
    }
  })
}
