import { randomInt } from 'node:crypto'
import { closeSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isatty } from 'node:tty'
import type { FastifyInstance } from 'fastify'
import { buildApp } from '../app.js'
import { localUrlOf, networkUrlOf } from '../http/addresses.js'
import { Feed } from '../live/feed.js'
import { actForOperator } from '../play/moderation.js'
import type { Services } from '../play/services.js'
import type { Database } from '../store/database.js'
import { isPostgresUrl, openDatabase, withoutPassword } from '../store/open.js'
import { countRooms } from '../store/rooms.js'
import { CommandError } from '../terminal/command-error.js'
import { loadLists } from './load-lists.js'
import type { ServeOptions } from './serve-options.js'

const CLOSE_DEADLINE_MS = 1400
const EXIT_DEADLINE_MS = 1700

// SIGHUP is a terminal that closes, and SIGBREAK is Ctrl-Break on Windows.
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']

const TERMINALS = [0, 1, 2].filter((descriptor) => isatty(descriptor))

// Node's default of 511 overflows when a school reconnects. The system lowers this to its own limit.
const LISTEN_QUEUE = 32_767

/** `flags` is what the two flags for this address start with. */
async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
  flags: string,
): Promise<void> {
  try {
    await app.listen({ host, port, backlog: LISTEN_QUEUE })
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    throw new CommandError(
      code === 'EADDRINUSE'
        ? `Port ${port} is taken. Choose another with ${flags}port.`
        : `Cannot listen on ${host}, port ${port}: ${message}. Check ${flags}host and ${flags}port.`,
    )
  }
}

/** Gives their address, if they are wanted. */
async function serveMetrics(
  { database, feed }: Services,
  { metricsHost, metricsPort }: ServeOptions,
): Promise<string | null> {
  if (metricsPort === undefined) return null
  const { createMetricsServer } = await import('../http/metrics.js')
  const app = createMetricsServer({
    watchers: () => feed.watcherCount,
    rooms: () => countRooms(database),
  })
  await listen(app, metricsHost, metricsPort, '--metrics-')
  return `${localUrlOf(app.server)}/metrics`
}

async function takeOperatorRequests(
  { log }: FastifyInstance,
  services: Services,
  file: string,
): Promise<void> {
  const { answerRequests } = await import('../store/sqlite/operator-requests.js')
  void answerRequests(
    file,
    (request) => actForOperator(services, request),
    (err) => log.warn({ err }, 'Cannot do what "hangman remove" or "hangman recover" asks'),
  )
}

function exit(): never {
  // As it exits, Node resets its terminal, and aborts if that has closed.
  for (const descriptor of TERMINALS) closeSync(descriptor)
  process.exit(0)
}

function stopOnSignal(app: FastifyInstance, database: Database): void {
  let stopping: Promise<void> | undefined
  const stop = async (): Promise<void> => {
    // Every answered move is on disk, so a database that hangs need not be waited for.
    setTimeout(exit, EXIT_DEADLINE_MS)
    // Closing is what makes a SQLite file whole, so no client may keep it from its turn.
    await Promise.race([app.close(), sleep(CLOSE_DEADLINE_MS)])
    await database.close()
    exit()
  }
  // Ctrl-C under npm arrives twice: from the terminal, and passed on.
  for (const signal of STOP_SIGNALS) process.on(signal, () => void (stopping ??= stop()))
}

function describe(
  app: FastifyInstance,
  { database, publicUrl }: ServeOptions,
  lists: string[],
  metricsUrl: string | null,
): string {
  const local = localUrlOf(app.server)
  const others = publicUrl ?? networkUrlOf(app.server)
  return [
    `Hangman:   ${local}/`,
    `GraphiQL:  ${local}/graphiql`,
    ...(others === null ? [] : [`Others:    ${others}/`]),
    ...(metricsUrl === null ? [] : [`Metrics:   ${metricsUrl}`]),
    ...lists.map((line) => `Words:     ${line}`),
    `Data:      ${isPostgresUrl(database) ? withoutPassword(database) : resolve(database)}`,
  ].join('\n')
}

export async function runServer(options: ServeOptions): Promise<void> {
  const { catalogue, report } = await loadLists(options.words)
  const database = await openDatabase(options.database)
  // A log that cannot be written, on a full disk say, is no reason to stop serving.
  process.stderr.on('error', () => undefined)

  const services: Services = {
    database,
    catalogue,
    feed: new Feed(),
    now: Date.now,
    random: randomInt,
    defaultAttempts: options.attempts,
    hasPublicFeed: options.publicFeed,
    publicUrl: options.publicUrl ?? null,
    rateLimit: options.rateLimit,
  }
  const app = await buildApp(services, {
    ...options,
    publicUrl: services.publicUrl,
    logStream: process.stderr,
  })
  let metricsUrl: string | null
  try {
    await listen(app, options.host, options.port, '--')
    metricsUrl = await serveMetrics(services, options)
  } catch (error) {
    await app.close()
    await database.close()
    throw error
  }
  if (database.dialect === 'sqlite') await takeOperatorRequests(app, services, options.database)
  stopOnSignal(app, database)
  console.log(describe(app, options, report, metricsUrl))
}
