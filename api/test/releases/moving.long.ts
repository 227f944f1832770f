import Libsql from 'libsql'
import t from 'tap'
import { runCommand } from '../support/command.js'
import { newPostgresDatabase, withPostgres } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { copyOf, opensWhole, readFrom, releases } from './support.js'

const latest = releases.at(-1)

t.test('the latest release’s database has something in every table', async (t) => {
  const database = new Libsql(copyOf(latest))
  const all = (query: string) => database.prepare(query).all()
  const names = all("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name)
  t.same(
    names.filter((name) => all(`SELECT 1 FROM ${name}`).length === 0),
    ['health_probe'],
  )
})

t.test('it is whole after backup, restore, and copy both ways', withPostgres, async (t) => {
  const [backup, restored, copied] = [newSqliteFile(), newSqliteFile(), newSqliteFile()]
  const postgres = await newPostgresDatabase()
  for (const command of [
    ['backup', backup, '--database', copyOf(latest)],
    ['restore', backup, '--database', restored],
    ['copy', restored, postgres],
    ['copy', postgres, copied],
  ]) {
    t.has(await runCommand(command), { code: 0 }, command[0])
  }
  for (const address of [postgres, copied])
    await opensWhole(t, address, JSON.parse(readFrom(latest, 'answers.json')))
})
