import pg from 'pg'
import { unavailable } from '../database.js'

const TIMEOUT_MS = 5000

/**
 * Longer than PostgreSQL's own limit, and so only for a database that has gone silent.
 * Giving up first would leave each abandoned statement waiting there on a connection of its own.
 */
export const SILENCE_MS = TIMEOUT_MS + 2000

/** With the one that listens, this is the number that docs/running.md promises. */
const POOL_SIZE = 10

// pg would send these as start-up parameters, which PgBouncer refuses. The second keeps a server
// that vanishes in the middle of a move from leaving its player locked.
const SET_TIMEOUTS = `
  SET statement_timeout = ${TIMEOUT_MS};
  SET idle_in_transaction_session_timeout = ${2 * TIMEOUT_MS}`

// A lost connection also fails its next statement, which is where it is dealt with.
const ignore = (): void => undefined

/** By which a copy tells that a database is being served. */
export const APPLICATION_NAME = 'hangman'

export function configOf(connectionString: string): pg.ClientConfig {
  return {
    connectionString,
    application_name: APPLICATION_NAME,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
  }
}

export function createPool(config: pg.ClientConfig): pg.Pool {
  const setTimeouts = { text: SET_TIMEOUTS, query_timeout: SILENCE_MS }
  return new pg.Pool({
    ...config,
    max: POOL_SIZE,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does await it.
    onConnect: (client) => client.on('error', ignore).query(setTimeouts),
  }).on('error', ignore)
}

export function borrow(pool: pg.Pool): Promise<pg.PoolClient> {
  return pool.connect().catch((error: unknown) => {
    throw unavailable(error)
  })
}
