import type { FastifyInstance } from 'fastify'
import type { Database } from '../store/database.js'
import { probeMoves } from '../store/health.js'

// A probe writes, and anyone may ask for one. Beyond these, a caller gets the latest verdict.
export const MOST_PROBES = 3
export const PROBE_PERIOD_MS = 5000

export function serveHealth(
  app: FastifyInstance,
  { database, now }: { database: Database; now: () => number },
): void {
  let isHealthy = Promise.resolve(false)
  let isProbing = false
  let probedAt: number[] = []

  async function probe(): Promise<boolean> {
    isProbing = true
    probedAt.push(now())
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
    // The clock may have been set back.
    probedAt = probedAt.filter((time) => Math.abs(now() - time) < PROBE_PERIOD_MS)
    if (!isProbing && probedAt.length < MOST_PROBES) isHealthy = probe()
    return (await isHealthy) ? { status: 'ok' } : reply.code(503).send({ status: 'unavailable' })
  })
}
