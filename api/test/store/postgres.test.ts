import { randomUUID } from 'node:crypto'
import t from 'tap'
import { MIGRATIONS } from '../../store/migrations.js'
import { openDatabase } from '../../store/open.js'
import { CHANNEL } from '../../store/postgres/notifications.js'
import { payloadsOf } from '../../store/postgres/payloads.js'
import { startServer } from '../support/command.js'
import { newPostgresDatabase, sessionOn, withPostgres } from '../support/databases.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

t.test('a database that is not UTF-8', withPostgres, async (t) => {
  const address = await newPostgresDatabase()
  const name = `latin_${randomUUID().slice(0, 8)}`
  const admin = await sessionOn(t, address)
  await admin.query(`CREATE DATABASE ${name} ENCODING LATIN1 TEMPLATE template0`)
  const database = address.replace(/\/\w+\?/, `/${name}?`)
  await t.rejects(openDatabase(database), /encoding is LATIN1.*UTF-8.*createdb/, 'is refused')

  const earlierRelease = await sessionOn(t, database)
  await earlierRelease.query(MIGRATIONS[0]('postgres').join(';'))
  await earlierRelease.query("INSERT INTO hangman_installation VALUES ('id', 1)")
  const server = await startServer(t, { database })
  t.ok(await server.client().start(), 'unless it is already in use')
  await until(() => /encoding is LATIN1.*pg_dump/.test(server.output()))
})

t.test('no notification from another program does harm', withPostgres, async (t) => {
  const database = await newPostgresDatabase()
  const server = await startServer(t, { database, lists: { 'words.txt': 'programming' } })
  const player = server.client()
  const { id } = await player.start()
  const watcher = connect(t, server.url)({ gameId: id })
  await watcher.received(1)

  const stranger = await sessionOn(t, database)
  const notify = (payload) => stranger.query(`SELECT pg_notify(${CHANNEL}, $1)`, [payload])
  const encoded = (text) => `0:${Buffer.from(text).toString('base64')}`
  const pieces = payloadsOf([{ kind: 'removal', ids: ['x'.repeat(9000)] }])
  const kinds = [
    ['', 'hello', '0:%%%', encoded('{"cut')],
    ['null', '7', '[null]', '[{"kind":"game"}]', `[{"kind":"removal","ids":["${id}"]}]`].map(
      encoded,
    ),
    [null, {}, [null], [{ kind: 'game', snapshot: { game: { id } } }]].flatMap(payloadsOf),
    ['1:abc'],
    [pieces[0]],
    [pieces[1]],
  ]
  for (const [index, payloads] of kinds.entries()) {
    for (const payload of payloads) await notify(payload)
    const { game } = await player.guess('progam'[index])
    t.equal((await watcher.received(index + 2)).at(-1).board, game.board)
  }

  await stranger.query(`UPDATE games SET data = jsonb_set(data::jsonb, '{version}', '99')`)
  await notify('in the form of some other release')
  t.equal((await watcher.received(kinds.length + 2)).at(-1).version, 99, 'watchers read again')
})
