import { readFileSync, writeFileSync } from 'node:fs'
import Libsql from 'libsql'
import pg from 'pg'
import t from 'tap'
import { openDatabase } from '../../store/open.js'
import { runCommand, startServer } from '../support/command.js'
import { newPostgresDatabase, withPostgres } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'

const NEWER = 'UPDATE hangman_installation SET format = format + 1'
const FOREIGN = 'CREATE TABLE games (title TEXT)'

const serve = (database: string) => runCommand(['serve', '--port', '0', '--database', database])

async function makeNewer(address: string) {
  const database = await openDatabase(address)
  await database.transaction((sql) => sql.run(NEWER, []))
  await database.close()
}

for (const [name, make, message] of [
  ['from a newer release', makeNewer, /newer release/],
  ['of another program', (file) => new Libsql(file).exec(FOREIGN), /another program/],
  ['that is no database', (file) => writeFileSync(file, 'cat\n'.repeat(999)), /not a database/],
]) {
  t.test(`a file ${name} is refused untouched`, async (t) => {
    const file = newSqliteFile()
    await make(file)
    const before = readFileSync(file)
    t.match(await serve(file), { code: 1, stderr: message })
    t.ok(readFileSync(file).equals(before))
  })
}

t.test('so is such a PostgreSQL database', withPostgres, async (t) => {
  const newer = await newPostgresDatabase()
  await makeNewer(newer)
  t.match(await serve(newer), { code: 1, stderr: /newer release/ })

  const foreign = await newPostgresDatabase()
  const client = new pg.Client(foreign)
  await client.connect()
  await client.query(FOREIGN)
  t.match(await serve(foreign), { code: 1, stderr: /another program/ })
  const { rows } = await client.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
  t.same(rows, [{ tablename: 'games' }])
  await client.end()
})

t.test('a second server on one SQLite file is pointed to PostgreSQL', async (t) => {
  const { database, client } = await startServer(t)
  t.match(await serve(database), { code: 1, stderr: /^error: .*another server.*PostgreSQL\.\n$/ })
  t.ok(await client().start())
})
