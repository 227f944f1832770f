import { once } from 'node:events'
import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { connect as connectTcp } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import t from 'tap'
import { startApp } from '../support/app.js'
import { runCommand, startServer } from '../support/command.js'
import { newFolder, newSqliteFile } from '../support/folder.js'
import { openSocket } from '../support/raw-socket.js'
import { until } from '../support/until.js'

const lists = { 'words.txt': 'programming' }

t.test('SIGTERM finishes the move in hand, and waits for no stalled socket', async (t) => {
  const server = await startServer(t, { lists })
  const player = server.client()
  const game = await player.start()

  const [polite, stalled] = [await openSocket(t, server.url), await openSocket(t, server.url)]
  await stalled.initialise()
  stalled.socket.pause()
  const halfRequest = connectTcp(server.port, '127.0.0.1').on('error', () => undefined)
  halfRequest.write('POST /graphql HTTP/1.1\r\nHost: x\r\n')
  const query = `subscription { gameUpdated(gameId: "${game.id}") { id } }`
  await fetch(`${server.url}/graphql/stream?${new URLSearchParams({ query })}`)

  // "100 Continue" shows that the server has the request, whose body comes only after the signal.
  const move = request(`${server.url}/graphql`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${player.token}`,
      expect: '100-continue',
    },
  })
  await once(move, 'continue')
  const ended = server.stop('SIGTERM')
  t.equal((await polite.closed).code, 1001)
  move.end(JSON.stringify({ query: 'mutation { guess(text: "g") { outcome } }' }))
  t.same(await json((await once(move, 'response'))[0]), { data: { guess: { outcome: 'HIT' } } })

  t.has(await ended, { code: 0, stderr: '' })
  // Only an orderly close folds the log into the file; the exit deadline would not.
  t.ok(readFileSync(server.database).includes('"text":"g"'))
  await server.start()
  t.equal((await player.game(game.id)).board, '---g------g')
})

async function boardInCopyOf(t, database, id) {
  const address = newSqliteFile()
  copyFileSync(database, address)
  return (await (await startApp(t, { address })).client().game(id))?.board
}

t.test('when its terminal closes, the server leaves the file whole', async (t) => {
  const server = await startServer(t, { lists })
  const player = server.client()
  const { id } = await player.start()
  await player.guess('g')
  t.has(await server.stop('SIGHUP'), { code: 0 })
  t.equal(await boardInCopyOf(t, server.database, id), '---g------g')
})

t.test('so does one that is left running, though its health is checked', async (t) => {
  const { url, client, address } = await startApp(t)
  const player = client()
  const { id } = await player.start()
  await player.guess('g')
  await until(async () => {
    await fetch(`${url}/healthz`)
    return readFileSync(address).includes('"text":"g"')
  })
  t.equal(await boardInCopyOf(t, address, id), '---g------g')
})

t.test('a backup of a database in use serves', async (t) => {
  const server = await startServer(t, { lists })
  const [player, busy] = [server.client(), server.client()]
  await player.start()
  await player.guess('programming')
  const { id } = await player.start()
  const { game } = await player.guess('m')

  const copy = join(newFolder(), "it's a copy.db")
  const backUp = (file = copy, database = server.database) =>
    runCommand(['backup', file, '--database', database])
  let result
  void backUp().then((ended) => (result = ended))
  while (!result) await busy.start()
  t.has(result, { code: 0, stderr: '' })

  const restored = (await startServer(t, { lists, database: copy })).client(player.token)
  t.same(await restored.game(id), game)
  t.equal((await restored.guess('programming')).game.player.totalScore, 2)

  t.match(await backUp(), { code: 1, stderr: /exists already/ })
  t.match(await backUp(`${copy}2`, `${copy}3`), { code: 1, stderr: /no such file/ })
  t.match(await backUp(`${copy}2`, 'postgres://db/hangman'), { code: 1, stderr: /pg_dump/ })
  t.notOk(existsSync(`${copy}2`) || existsSync(`${copy}3`))
})
