// Any table, by its own description, so that a new table or column is copied with no change here.
import type { Parameter, Reader, Sql } from '../database.js'

// Few enough for rows that each hold a whole shared list.
const ROWS_AT_ONCE = 250

export type Row = Readonly<Record<string, Parameter>>

export interface Table {
  readonly name: string
  readonly columns: readonly string[]
  readonly key: readonly string[]
}

const listOf = (columns: readonly string[]): string => columns.map((name) => `"${name}"`).join()

const placesFor = (columns: readonly string[], before = 0): string =>
  columns.map((_, index) => `$${before + index + 1}`).join()

export const valuesOf = (row: Row, columns: readonly string[]): Parameter[] =>
  columns.map((name) => row[name] ?? null)

/** The tables of a SQLite database, each after those that it refers to. */
export async function describeTables(sqlite: Reader): Promise<Table[]> {
  const names = async (query: string, ...parameters: string[]): Promise<string[]> =>
    (await sqlite.all<{ name: string }>(query, parameters)).map(({ name }) => name)
  const seen = new Set<string>()
  const tables: Table[] = []

  async function add(name: string): Promise<void> {
    if (seen.has(name)) return
    seen.add(name)
    const parents = await names('SELECT "table" AS name FROM pragma_foreign_key_list($1)', name)
    for (const parent of parents) await add(parent)
    tables.push({
      name,
      columns: await names('SELECT name FROM pragma_table_info($1)', name),
      key: await names('SELECT name FROM pragma_table_info($1) WHERE pk > 0 ORDER BY pk', name),
    })
  }

  const all = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
  for (const name of await names(all)) await add(name)
  return tables
}

export async function countRows(sql: Reader, { name }: Table): Promise<number> {
  const row = await sql.one<Row>(`SELECT count(*) AS count FROM "${name}"`, [])
  return Number(row?.count)
}

/** A table with no key comes in one page. */
export async function* pagesOf(sql: Reader, { name, columns, key }: Table): AsyncGenerator<Row[]> {
  const select = `SELECT ${listOf(columns)} FROM "${name}"`
  const order = key.length > 0 ? `ORDER BY ${listOf(key)} LIMIT ${ROWS_AT_ONCE}` : ''
  const next = `${select} WHERE (${listOf(key)}) > (${placesFor(key)}) ${order}`

  let rows = await sql.all<Row>(`${select} ${order}`, [])
  while (rows.length > 0) {
    yield rows
    const last = key.length > 0 ? rows[ROWS_AT_ONCE - 1] : undefined
    rows = last ? await sql.all<Row>(next, valuesOf(last, key)) : []
  }
}

/** `clause` goes before the values. */
export async function insertRows(
  sql: Sql,
  { name, columns }: Table,
  rows: readonly Row[],
  clause: string,
): Promise<void> {
  const places = rows.map((_, index) => `(${placesFor(columns, index * columns.length)})`)
  await sql.run(
    `INSERT INTO "${name}" (${listOf(columns)}) ${clause} VALUES ${places.join()}`,
    rows.flatMap((row) => valuesOf(row, columns)),
  )
}
