import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import Libsql from 'libsql'
import t from 'tap'
import { startApp } from '../support/app.js'
import { createClass } from '../support/classes.js'
import { startServer } from '../support/command.js'
import { newSqliteFile } from '../support/folder.js'
import { until } from '../support/until.js'

const holds = (file: string, text: string) =>
  [file, `${file}-wal`].some((path) => existsSync(path) && readFileSync(path).includes(text))

const leave = (client) => client.ask('mutation { deletePlayer { deletedId } }')

t.test('a deleted player leaves no name, old or new, and no list', async (t) => {
  const { client, database } = await startServer(t)
  const [player, other] = [client(), client()]
  await player.signUp('Zebedee Quixotic-Featherstonehaugh')
  await other.signUp('Staying')
  await player.start()
  await player.ask('mutation { renamePlayer(name: "Zebedee") { player { name } } }')
  await player.share('aardvark\nxylophone', 'Spelling by Zebedee')
  t.ok(holds(database, 'Quixotic'))

  await leave(player)
  for (const text of ['Zebedee', 'Quixotic', 'xylophone']) t.notOk(holds(database, text), text)
  t.ok(holds(database, 'Staying'))
})

t.test('a deleted class leaves no name and no card', async (t) => {
  const { client, address } = await startApp(t)
  const teacher = client()
  const { id, pupils } = await createClass(teacher, ['Zebedee'], { name: 'Kingfishers' })
  const texts = ['Kingfishers', 'Zebedee', pupils[0].card]
  for (const text of texts) t.ok(holds(address, text), text)
  await teacher.ask(`mutation { deleteClass(id: "${id}") { deletedId } }`)
  for (const text of texts) t.notOk(holds(address, text), text)
})

t.test('if a backup is reading, the name goes once it has finished', async (t) => {
  const { client, database } = await startServer(t)
  const player = client()
  await player.signUp('Zebedee')
  const reader = new Libsql(database)
  reader.exec('BEGIN; SELECT count(*) FROM players')
  await leave(player)
  t.ok(holds(database, 'Zebedee'))
  reader.exec('COMMIT')
  await until(() => !holds(database, 'Zebedee'))
})

t.test('what the first release left in its free space goes at the first start', async (t) => {
  const address = newSqliteFile()
  copyFileSync('api/test/releases/1.0/games.db', address)
  new Libsql(address).exec(`
    INSERT INTO players VALUES ('gone', NULL, '${'Zebedee '.repeat(5000)}');
    DELETE FROM players WHERE id = 'gone'`)
  t.ok(holds(address, 'Zebedee'))
  const { database } = await startApp(t, { address })
  t.notOk(holds(address, 'Zebedee'))

  const setting = (name) => database.transaction((sql) => sql.one(`PRAGMA ${name}`, []))
  t.has(await setting('user_version'), { user_version: 1 }, 'and not again at the next')
  t.has(await setting('fullfsync'), { fullfsync: 1 }, 'macOS is asked to reach the disk')
})
