import { OpenError, type Sql } from '../database.js'
import { lockFormat, readFormat } from '../installation.js'
import { APPLICATION_NAME, borrow, configOf, createPool } from '../postgres/connections.js'
import { connectAsPsqlWould } from '../postgres/ssl-mode.js'
import { queryOn, statementsOf } from '../postgres/statements.js'
import type { End } from './end.js'

const SERVERS = `
  SELECT 1 FROM pg_stat_activity
  WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()`

const NUMBERED_COLUMNS = `
  SELECT table_name, column_name FROM information_schema.columns
  WHERE table_schema = current_schema() AND is_identity = 'YES'`

/** With no time limits. If the connection ends first, PostgreSQL undoes it all. */
async function inOneTransaction(
  address: string,
  mode: string,
  work: (sql: Sql) => Promise<void>,
): Promise<void> {
  const { pool, client } = await connectAsPsqlWould(address, async (attempt) => {
    const pool = createPool({ ...configOf(attempt), application_name: 'hangman copy' })
    return { pool, client: await borrow(pool) }
  })
  try {
    const sql = statementsOf(queryOn(client, 0))
    await sql.run(`BEGIN ${mode}`, [])
    await sql.run('SET LOCAL statement_timeout = 0', [])
    await sql.run('SET LOCAL idle_in_transaction_session_timeout = 0', [])
    await work(sql)
    await sql.run('COMMIT', [])
  } finally {
    client.release()
    await pool.end()
  }
}

/** Makes new rows follow on from the copied ones. */
async function continueNumbers(sql: Sql): Promise<void> {
  const columns = await sql.all<{ table_name: string; column_name: string }>(NUMBERED_COLUMNS, [])
  for (const { table_name: table, column_name: column } of columns) {
    const query = `SELECT setval(pg_get_serial_sequence($1, $2), max("${column}")) FROM "${table}"`
    await sql.run(query, [table, column])
  }
}

export const postgresEnd: End = {
  dialect: 'postgres',
  keepNumbers: 'OVERRIDING SYSTEM VALUE',

  read: (address, use) =>
    inOneTransaction(address, 'ISOLATION LEVEL REPEATABLE READ, READ ONLY', async (sql) => {
      if (await sql.one(SERVERS, [APPLICATION_NAME])) {
        throw new OpenError('a server is connected to it; stop them all first')
      }
      await use(sql)
    }),

  fill: (address, work) =>
    inOneTransaction(address, 'ISOLATION LEVEL READ COMMITTED', async (sql) => {
      await lockFormat(sql)
      if ((await readFormat(sql, 'postgres')) > 0) {
        throw new OpenError('it is not empty; create a new one, and start no server on it yet')
      }
      await work(sql)
      await continueNumbers(sql)
    }),
}
