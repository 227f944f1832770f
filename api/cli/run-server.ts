import { randomInt } from 'node:crypto'
import { resolve } from 'node:path'
import type { FastifyInstance } from 'fastify'
import { buildApp } from '../app.js'
import { localUrlOf, networkUrlOf } from '../http/addresses.js'
import { Feed } from '../live/feed.js'
import type { Services } from '../play/services.js'
import type { Database } from '../store/database.js'
import { isPostgresUrl, openDatabase, withoutPassword } from '../store/open.js'
import { CommandError } from '../terminal/command-error.js'
import { loadLists } from './load-lists.js'
import type { ServeOptions } from './serve-options.js'

const EXIT_DEADLINE_MS = 1700

function explainListening(error: unknown, { host, port }: ServeOptions): CommandError {
  const { code, message } = error as NodeJS.ErrnoException
  if (code === 'EADDRINUSE')
    return new CommandError(`Port ${port} is taken. Choose another with --port.`)
  return new CommandError(
    `Cannot listen on ${host}, port ${port}: ${message}. Check --host and --port.`,
  )
}

function stopOnSignal(app: FastifyInstance, database: Database): void {
  let stopping: Promise<void> | undefined
  const stop = async (): Promise<void> => {
    // Every answered move is on disk, so a database that hangs need not be waited for.
    setTimeout(() => process.exit(0), EXIT_DEADLINE_MS)
    await app.close()
    await database.close()
    process.exit(0)
  }
  // Ctrl-C under npm arrives twice: from the terminal, and passed on.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()))
}

function describe(
  app: FastifyInstance,
  { database, publicUrl }: ServeOptions,
  lists: string[],
): string {
  const local = localUrlOf(app.server)
  const others = publicUrl ?? networkUrlOf(app.server)
  return [
    `Hangman:   ${local}/`,
    `GraphiQL:  ${local}/graphiql`,
    ...(others === null ? [] : [`Others:    ${others}/`]),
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
  const { trustProxy, logLevel } = options
  const app = await buildApp(services, { trustProxy, logLevel, logStream: process.stderr })
  try {
    await app.listen({ host: options.host, port: options.port })
  } catch (error) {
    await database.close()
    throw explainListening(error, options)
  }
  stopOnSignal(app, database)
  console.log(describe(app, options, report))
}
