import type pg from 'pg'
import { timeCommit } from '../../signals.js'
import type { Change, Database, Transaction } from '../database.js'
import { borrow, configOf, createPool, SILENCE_MS } from './connections.js'
import { postgresGuessPath } from './guess-path.js'
import { Notifications, notify } from './notifications.js'
import { connectAsPsqlWould } from './ssl-mode.js'
import { queryOn, queryOnAny, statementsOf } from './statements.js'

async function inTransaction<Result>(
  pool: pg.Pool,
  work: (transaction: Transaction) => Promise<Result>,
  { isLong = false } = {},
): Promise<Result> {
  const client = await borrow(pool)
  const sql = statementsOf(queryOn(client, isLong ? 0 : SILENCE_MS))
  const changes: Change[] = []
  let isBroken = false
  try {
    await sql.run('BEGIN', [])
    if (isLong) await sql.run('SET LOCAL statement_timeout = 0', [])
    const result = await work({ ...sql, announce: (change) => changes.push(change) })
    if (changes.length > 0) await notify(sql, changes)
    const committed = timeCommit()
    await sql.run('COMMIT', [])
    committed()
    return result
  } catch (error) {
    await sql.run('ROLLBACK', []).catch(() => (isBroken = true))
    throw error
  } finally {
    client.release(isBroken)
  }
}

async function connect(address: string): Promise<Database> {
  const config = configOf(address)
  const pool = createPool(config)
  const notifications = new Notifications({ ...config, query_timeout: SILENCE_MS }, pool)
  try {
    await notifications.connect()
  } catch (error) {
    await pool.end()
    throw error
  }

  const query = queryOnAny(pool)
  const transaction: Database['transaction'] = (work) => inTransaction(pool, work)
  return {
    ...statementsOf(query),
    dialect: 'postgres',
    guessPath: postgresGuessPath(query, transaction),
    transaction,
    longTransaction: (work) => inTransaction(pool, work, { isLong: true }),
    listen: (listener) => (notifications.listener = listener),
    caughtUp: () => notifications.caughtUp(),
    checkHearing: () => notifications.checkHearing(),
    async close() {
      await Promise.all([notifications.close(), pool.end()])
    },
  }
}

export function openPostgres(address: string): Promise<Database> {
  return connectAsPsqlWould(address, connect)
}
