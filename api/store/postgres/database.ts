import pg from 'pg'
import type { Change, Database, Transaction } from '../database.js'
import { postgresGuessPath } from './guess-path.js'
import { Notifications, notify } from './notifications.js'
import { classify, statementsOn } from './statements.js'

const TIMEOUT_MS = 5000

// A lost connection also fails its next statement, which is where it is dealt with.
const ignore = (): void => undefined

async function inTransaction<Result>(
  pool: pg.Pool,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect().catch((error: unknown) => {
    throw classify(error)
  })
  const sql = statementsOn(client)
  const changes: Change[] = []
  let isBroken = false
  try {
    await sql.run('BEGIN', [])
    const result = await work({ ...sql, announce: (change) => changes.push(change) })
    if (changes.length > 0) await notify(sql, changes)
    await sql.run('COMMIT', [])
    return result
  } catch (error) {
    await sql.run('ROLLBACK', []).catch(() => (isBroken = true))
    throw error
  } finally {
    client.release(isBroken)
  }
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const config: pg.ClientConfig = {
    connectionString,
    application_name: 'hangman',
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    // A server that vanishes in the middle of a move must not keep its player locked.
    idle_in_transaction_session_timeout: 2 * TIMEOUT_MS,
  }
  const notifications = new Notifications(config)
  await notifications.connect()

  const pool = new pg.Pool(config)
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))

  const transaction: Database['transaction'] = (work) => inTransaction(pool, work)
  return {
    ...statementsOn(pool),
    dialect: 'postgres',
    guessPath: postgresGuessPath(pool, transaction),
    transaction,
    listen: (listener) => (notifications.listener = listener),
    caughtUp: () => notifications.caughtUp(),
    async close() {
      await Promise.all([notifications.close(), pool.end()])
    },
  }
}
