import { OpenError, type Database, type Reader } from './database.js'
import { migrate, readFormat } from './installation.js'
import { MIGRATIONS } from './migrations.js'

export function isPostgresUrl(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address)
}

// A scheme, a login or one of psql's settings. A drive's letter and a time of day are none of these.
const NO_PATH =
  /\w\w:(\/|.*@)|^\W*(jdbc|postgres(ql)?|sqlite|file):|\b(password|host|dbname)\s*=|^(:memory:)?$/is

/** Refuses what was not meant as a file's path. It is not repeated, as it may hold a password. */
export function checkAddress(address: string): string {
  if (isPostgresUrl(address) || !NO_PATH.test(address)) return address
  throw new OpenError(
    'Give a database as the path of a file, or as postgres://user:password@host/name.',
  )
}

/** An address, or a message that quotes one, fit to print. */
export function withoutPassword(text: string): string {
  return text.replace(/(password=)[^&]*/gi, '$1…').replace(/(:\/+[^:/]*):.*@/s, '$1@')
}

/** Each driver is loaded on demand, so that nobody waits for, or depends on, the other. */
async function connect(address: string): Promise<Database> {
  if (isPostgresUrl(address)) {
    const { openPostgres } = await import('./postgres/database.js')
    return openPostgres(address)
  }
  const { openSqlite } = await import('./sqlite/database.js')
  return openSqlite(address)
}

/** What went wrong at the bottom of a chain of errors. */
function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  if (!(error instanceof Error)) return String(error)
  return error.cause === undefined ? error.message : rootCause(error.cause)
}

/** `action` follows "Cannot", and must hold no password. */
export function cannot(action: string, error: unknown): never {
  throw new OpenError(`Cannot ${action}: ${rootCause(error)}.`)
}

/** Opens a SQLite file or a PostgreSQL address, creating or migrating its tables. */
export async function openDatabase(address: string): Promise<Database> {
  checkAddress(address)
  let database: Database | undefined
  try {
    database = await connect(address)
    await migrate(database)
    return database
  } catch (error) {
    await database?.close()
    cannot(`use the database ${withoutPassword(address)}`, error)
  }
}

/** Reads a database that a server may be using, and so neither creates nor migrates it. */
export async function readDatabase<Result>(
  address: string,
  use: (sql: Reader) => Promise<Result>,
): Promise<Result> {
  async function read(sql: Reader, dialect: Database['dialect']): Promise<Result> {
    const format = await readFormat(sql, dialect)
    if (format === MIGRATIONS.length) return use(sql)
    if (format === 0) throw new OpenError('it is empty')
    throw new OpenError("it has an older release's format; start this release's server on it first")
  }

  try {
    if (!isPostgresUrl(address)) {
      const { readExisting } = await import('./sqlite/files.js')
      return await readExisting(address, (connection) => read(connection, 'sqlite'))
    }
    const database = await connect(address)
    return await read(database, 'postgres').finally(() => database.close())
  } catch (error) {
    cannot(`use the database ${withoutPassword(address)}`, error)
  }
}
