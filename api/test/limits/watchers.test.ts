import { once } from 'node:events'
import t from 'tap'
import { Feed } from '../../live/feed.js'
import { Watch } from '../../live/watch.js'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { startApp } from '../support/app.js'
import { connectionsOf, openSocket, streamOf, VERBS } from '../support/raw-socket.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

// A large event, so that the system's socket buffers are soon full.
const LARGE = times(150, (n) => `${'m'.repeat(60)}${n}: message`).join(' ')

t.test("a slow reader skips states, but gets each game's last, in order", async (t) => {
  const feed = new Feed()
  const state = (id: string, version: number) => ({ id, version, status: 'IN_PROGRESS' })
  const read = async () => {
    feed.publish(['topic'], () => state('a', 2))
    return [state('a', 1)]
  }
  const watch = new Watch(feed, { topic: 'topic', read })
  t.same((await watch.next()).value, state('a', 2), 'a read that is overtaken is dropped')

  for (const game of [state('a', 3), state('a', 4), state('b', 1), state('a', 3)]) {
    feed.publish(['topic'], () => game)
  }
  t.same([(await watch.next()).value, (await watch.next()).value], [state('a', 4), state('b', 1)])
})

t.test('watchers that never read cost little, and are ended 1,000 games behind', async (t) => {
  const { url, client, feed, app } = await startApp(t, { rateLimit: 0 })
  const connections = []
  app.server.on('connection', (connection) => connections.push(connection))
  const player = client()
  const playerId = await player.signUp()

  const sockets = await Promise.all(Object.keys(VERBS).map((name) => openSocket(t, url, name)))
  for (const socket of sockets) {
    await socket.initialise()
    socket.watchPlayer('1', playerId, LARGE)
    socket.socket.pause()
  }
  const [stream] = await once(streamOf(url, playerId, LARGE), 'response')
  await until(() => feed.watcherCount === 3)

  const starts = `mutation { ${times(100, (n) => `s${n}: startGame { token }`).join(' ')} }`
  for (let round = 0; round < 50 && feed.watcherCount > 0; round++) await player.ask(starts)
  t.equal(feed.watcherCount, 0)
  t.ok(connections.every(({ writableLength }) => writableLength < 100_000))

  for (const { socket, ofType } of sockets) {
    socket.resume()
    await until(() => ofType('complete').length)
    const last = ofType(VERBS[socket.protocol].next).at(-1)
    t.match(last.payload.errors, [
      { message: /1000 games/, extensions: { code: 'LIMIT_EXCEEDED' } },
    ])
  }
  t.match((await stream.toArray()).join('').slice(-400), /LIMIT_EXCEEDED/)
})

t.test('a socket that sends but never reads is dropped', async (t) => {
  const { url, app } = await startApp(t, { rateLimit: 0 })
  const { socket, send, initialise } = await openSocket(t, url)
  await initialise()
  socket.pause()
  // Each refusal repeats the id.
  for (let n = 0; n < 1000; n++) send({ type: 'subscribe', id: 'x'.repeat(60_000) })
  await t.resolves(until(async () => (await connectionsOf(app)) === 0))
})

t.test('variables nested deeper than the stack stop nothing', async (t) => {
  const { url, client } = await startApp(t)
  const { id } = await client().start()
  const { socket, initialise, ofType } = await openSocket(t, url)
  await initialise()
  const deep = '['.repeat(30_000) + ']'.repeat(30_000)
  const query = 'subscription ($id: ID) { gameUpdated(gameId: $id) { version } }'
  for (const [n, variables] of [`{"id":${deep}}`, `{"id":"${id}","unused":${deep}}`].entries()) {
    socket.send(
      `{"type":"subscribe","id":"${n}","payload":{"query":"${query}","variables":${variables}}}`,
    )
  }
  t.same((await until(() => ofType('next')[0])).payload.data, { gameUpdated: { version: 1 } })
  t.equal(ofType('error')[0].payload[0].extensions.code, 'INVALID_REQUEST')
})

t.test('subscriptions and messages on one socket', async (t) => {
  const { url, client, feed } = await startApp(t, { rateLimit: 2100 })
  const playerId = await client().signUp()
  const { initialise, watchPlayer, ofType, send, closed } = await openSocket(t, url)
  await initialise()
  for (let n = 0; n <= TRANSPORT_LIMITS.subscriptionsPerSocket; n++)
    watchPlayer(String(n), playerId)
  t.match(await until(() => ofType('error')[0]), {
    id: '2000',
    payload: [{ message: /2000 subscriptions/, extensions: { code: 'LIMIT_EXCEEDED' } }],
  })

  for (let n = 0; n < 100; n++) send({ type: 'ping' })
  t.match(await closed, { code: 1013, reason: /2100 messages a minute/ })
  await until(() => feed.watcherCount === 0)
})
