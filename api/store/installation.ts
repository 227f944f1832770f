import { randomUUID } from 'node:crypto'
import { OpenError, type Database, type Reader, type Sql } from './database.js'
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

async function checkEncoding(sql: Reader, format: number): Promise<void> {
  const row = await sql.one<{ server_encoding: string }>('SHOW server_encoding', [])
  if (!row || row.server_encoding === 'UTF8') return
  const problem = `encoding is ${row.server_encoding}, but names and words need UTF-8`
  const command = 'createdb --encoding=UTF8 --locale=C --template=template0'
  if (format === 0) throw new OpenError(`its ${problem}; make one with "${command} NAME"`)
  // An earlier release took it, and its players must not be locked out.
  process.emitWarning(`The database's ${problem}. Move it with pg_dump to one from "${command}".`)
}

/** On PostgreSQL, makes servers and copies that start together take turns. */
export async function lockFormat(sql: Sql): Promise<void> {
  await sql.run("SELECT pg_advisory_xact_lock(hashtext('hangman'))", [])
}

/** In the caller's transaction, applies those that the database has not had. */
export async function applyMigrations(
  sql: Sql,
  dialect: Dialect,
  migrations: typeof MIGRATIONS,
): Promise<void> {
  if (dialect === 'postgres') await lockFormat(sql)
  const format = await readFormat(sql, dialect)
  if (dialect === 'postgres') await checkEncoding(sql, format)
  if (format === migrations.length) return

  for (const statement of migrations.slice(format).flatMap((step) => step(dialect))) {
    await (typeof statement === 'string' ? sql.run(statement, []) : statement(sql))
  }
  if (format === 0) await sql.run('INSERT INTO hangman_installation VALUES ($1, 0)', [randomUUID()])
  await sql.run('UPDATE hangman_installation SET format = $1', [migrations.length])
}

/** Brings the database to the current format, all at once or not at all. */
export function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  return database.longTransaction((sql) => applyMigrations(sql, database.dialect, migrations))
}

export async function readInstallationId(sql: Reader): Promise<string> {
  const row = await sql.one<{ id: string }>('SELECT id FROM hangman_installation', [])
  if (!row) throw new OpenError('it has not been migrated')
  return row.id
}
