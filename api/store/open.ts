import { OpenError, type Database } from './database.js'
import { migrate } from './installation.js'

export function isPostgresUrl(address: string): boolean {
  return /^postgres(ql)?:\/\//.test(address)
}

/** An address fit to print. */
export function withoutPassword(address: string): string {
  return address.replace(/(:\/\/[^:/]*):.*@/, '$1@').replace(/([?&]password=)[^&]*/, '$1…')
}

/** Each driver is loaded on demand, so that nobody waits for, or depends on, the other. */
async function connect(address: string): Promise<Database> {
  if (isPostgresUrl(address)) {
    const { openPostgres } = await import('./postgres/database.js')
    return openPostgres(address)
  }
  if (/^(\w+:\/\/|:memory:$|$)/.test(address)) {
    throw new OpenError('give the path of a file, or a postgres:// address')
  }
  const { openSqlite } = await import('./sqlite/database.js')
  return openSqlite(address)
}

/** What went wrong at the bottom of a chain of errors. */
export function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  if (!(error instanceof Error)) return String(error)
  return error.cause === undefined ? error.message : rootCause(error.cause)
}

/** Opens a SQLite file or a PostgreSQL address, creating or migrating its tables. */
export async function openDatabase(address: string): Promise<Database> {
  let database: Database | undefined
  try {
    database = await connect(address)
    await migrate(database)
    return database
  } catch (error) {
    await database?.close()
    throw new OpenError(`Cannot use the database ${withoutPassword(address)}: ${rootCause(error)}.`)
  }
}
