import type { FastifyInstance } from 'fastify'
import type { Database } from '../store/database.js'
import { probeMoves } from '../store/health.js'

// A probe writes, and anyone may ask for one. Beyond these, a caller gets the latest verdict.
export const MOST_PROBES = 3
export const PROBE_PERIOD_MS = 5000

export function serveHealth(app: FastifyInstance, database: Database): void {
  let isHealthy = Promise.resolve(false)
  let isProbing = false
  let recentProbes = 0

  async function probe(): Promise<boolean> {
    isProbing = true
    recentProbes++
    setTimeout(() => recentProbes--, PROBE_PERIOD_MS).unref()
    try {
      await probeMoves(database)
      return true
    } catch (error) {
      app.log.warn({ err: (error as Error).cause ?? error }, 'The health check failed')
      return false
    } finally {
      isProbing = false
    }
  }

  app.get('/healthz', async (_, reply) => {
    reply.header('cache-control', 'no-store')
    if (!isProbing && recentProbes < MOST_PROBES) isHealthy = probe()
    return (await isHealthy) ? { status: 'ok' } : reply.code(503).send({ status: 'unavailable' })
  })
}
