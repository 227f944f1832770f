// Loaded only when metrics are asked for.
import Fastify, { type FastifyInstance } from 'fastify'
import { collectDefaultMetrics, Counter, Gauge, Histogram, register } from 'prom-client'
import { signals } from '../signals.js'

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5]

/** Asked for at each scrape. */
export interface Levels {
  watchers(): number
  rooms(): Promise<number>
}

function countSignals(): void {
  const operations = new Counter({
    name: 'hangman_operations_total',
    help: 'Operations, by their first top field.',
    labelNames: ['transport', 'type', 'field'],
  })
  const times = new Histogram({
    name: 'hangman_operation_duration_seconds',
    help: 'From the arrival of a query or a mutation until its answer is ready.',
    labelNames: ['type', 'field'],
    buckets: SECONDS,
  })
  const errors = new Counter({
    name: 'hangman_errors_total',
    help: 'Errors in answers and events.',
    labelNames: ['code'],
  })
  const commits = new Histogram({
    name: 'hangman_commit_duration_seconds',
    help: 'How long the database takes over a commit, which many moves may share.',
    buckets: SECONDS,
  })

  signals.on('operation', ({ transport, type, field, seconds }) => {
    operations.inc({ transport, type, field })
    if (seconds !== undefined) times.observe({ type, field }, seconds)
  })
  signals.on('refusal', (code) => errors.inc({ code }))
  signals.on('commit', (seconds) => commits.observe(seconds))
}

/** A server of its own, so that a proxy in front of the game cannot expose it. One to a process. */
export function createMetricsServer(levels: Levels): FastifyInstance {
  collectDefaultMetrics()
  countSignals()
  const watchers = new Gauge({ name: 'hangman_watchers', help: 'Subscriptions on this server.' })
  const rooms = new Gauge({ name: 'hangman_rooms', help: 'Rooms in the database.' })

  return Fastify().get('/metrics', async (_, reply) => {
    watchers.set(levels.watchers())
    // The other metrics matter most while the database is away.
    rooms.set(await levels.rooms().catch(() => NaN))
    return reply.type(register.contentType).send(await register.metrics())
  })
}
