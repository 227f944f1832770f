// Each folder here holds a release's schema, a database that it wrote, and what it answered from it.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildSchema, findBreakingChanges } from 'graphql'
import Libsql from 'libsql'
import t from 'tap'
import { loadSchema } from '../../graphql/schema.js'
import { migrate } from '../../store/installation.js'
import { MIGRATIONS } from '../../store/migrations.js'
import { openPostgres } from '../../store/postgres/database.js'
import { startApp } from '../support/app.js'
import { newPostgresDatabase, withPostgres } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'

const HERE = 'api/test/releases'
const releases = readdirSync(HERE).filter((name) => /^\d/.test(name))

function copyOf(release: string) {
  const file = newSqliteFile()
  copyFileSync(join(HERE, release, 'games.db'), file)
  return file
}

/** The same rows, in a PostgreSQL database of that release's format. */
async function postgresCopyOf(release: string) {
  const source = new Libsql(copyOf(release))
  const all = (query: string) => source.prepare(query).all()
  const address = await newPostgresDatabase()
  const database = await openPostgres(address)
  await migrate(database, MIGRATIONS.slice(0, all('SELECT * FROM hangman_installation')[0].format))

  const tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'hangman%'"
  for (const { name } of all(tables)) {
    for (const row of all(`SELECT * FROM ${name} ORDER BY rowid`)) {
      delete row.number
      const places = Object.keys(row).map((_, index) => `$${index + 1}`)
      const insert = `INSERT INTO ${name} (${Object.keys(row)}) VALUES (${places})`
      await database.transaction((sql) => sql.run(insert, Object.values(row)))
    }
  }
  await database.close()
  return address
}

async function opensWhole(t, address: string, { time, exchanges }) {
  const { client } = await startApp(t, { address, lists: [], now: () => Date.parse(time) })
  for (const { token, query, data } of exchanges) {
    t.strictSame(await client(token).ask(query), data, query.slice(0, 50))
  }
}

t.ok(releases.length > 0)

for (const release of releases) {
  const read = (name: string) => readFileSync(join(HERE, release, name), 'utf8')
  const record = JSON.parse(read('answers.json'))

  t.test(`nothing in the schema of ${release} is broken`, async (t) => {
    t.same(findBreakingChanges(buildSchema(read('schema.graphql')), await loadSchema()), [])
  })

  t.test(`what ${release} stored opens on SQLite`, (t) => opensWhole(t, copyOf(release), record))

  t.test(`what ${release} stored opens on PostgreSQL`, withPostgres, async (t) =>
    opensWhole(t, await postgresCopyOf(release), record),
  )
}
