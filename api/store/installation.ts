import { randomBytes, randomUUID } from 'node:crypto'
import { OpenError, type Database, type Reader } from './database.js'
import { MIGRATIONS } from './migrations.js'

type Dialect = Database['dialect']

const TABLES = {
  sqlite: "SELECT name FROM sqlite_schema WHERE type = 'table'",
  postgres: 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()',
}

/** 0 for an empty database. Only reads, so a database that is refused stays untouched. */
export async function readFormat(sql: Reader, dialect: Dialect): Promise<number> {
  const tables = await sql.all<{ name: string }>(TABLES[dialect], [])
  if (tables.length === 0) return 0

  const installation = tables.some(({ name }) => name === 'hangman_installation')
    ? await sql.one<{ format: number }>('SELECT format FROM hangman_installation', [])
    : undefined
  if (!installation) throw new OpenError("it holds another program's data; give an empty one")
  if (installation.format > MIGRATIONS.length) {
    throw new OpenError('a newer release of Hangman has written to it; upgrade this one')
  }
  return installation.format
}

/** Brings the database to the current format, all at once or not at all. */
export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  const { dialect } = database
  await database.transaction(async (sql) => {
    // Servers that start together take turns, and the later ones find nothing to do.
    if (dialect === 'postgres')
      await sql.run("SELECT pg_advisory_xact_lock(hashtext('hangman'))", [])
    const format = await readFormat(sql, dialect)
    if (format === migrations.length) return

    for (const statement of migrations.slice(format).flatMap((step) => step(dialect))) {
      await sql.run(statement, [])
    }
    if (format === 0)
      await sql.run('INSERT INTO hangman_installation VALUES ($1, 0)', [randomUUID()])
    await sql.run('UPDATE hangman_installation SET format = $1', [migrations.length])
  })
}

export async function readInstallationId(sql: Reader): Promise<string> {
  const row = await sql.one<{ id: string }>('SELECT id FROM hangman_installation', [])
  if (!row) throw new OpenError('it has not been migrated')
  return row.id
}

// A nearly full disk can still take a small write, so the probe is larger than any move.
const PROBE_BYTES = 32 * 1024

/** Fails unless a move could be stored now. */
export async function probeWriting(database: Database): Promise<void> {
  const filler = randomBytes(PROBE_BYTES).toString('hex')
  await database.transaction((sql) =>
    sql.run(
      'INSERT INTO health_probe VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET filler = excluded.filler',
      [filler],
    ),
  )
}
