import { once } from 'node:events'
import { mock } from 'node:test'
import t from 'tap'
import { WebSocket } from 'ws'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { startApp } from '../support/app.js'
import { openSocket, VERBS } from '../support/raw-socket.js'
import { connect, socketUrl } from '../support/subscribers.js'
import { until } from '../support/until.js'

for (const [protocol, verbs] of Object.entries(VERBS)) {
  t.test(protocol, async (t) => {
    const { url, client, feed, logLines } = await startApp(t)
    const player = client()
    const playerId = (await player.start()).player.id
    const open = async (t) => {
      const socket = await openSocket(t, url, protocol)
      await socket.initialise()
      return socket
    }

    t.test('a frame that makes no sense closes that socket alone', async (t) => {
      const bystander = await open(t)
      bystander.watchPlayer('1', playerId)

      for (const [frame, code] of [
        ['{"type":', 4400],
        ['null', 4400],
        ['[]', 4400],
        ['\0', 4400],
        ['{"type":"dance"}', 4400],
        [`{"type":"${verbs.start}"}`, 4400],
        [`{"type":"${verbs.start}","id":{}}`, 4400],
        ['{"type":"connection_init"}', 4429],
        [Buffer.from([0xff, 0xfe]), 1007],
        ['x'.repeat(TRANSPORT_LIMITS.socketMessageBytes + 1), 1009],
      ]) {
        const { socket, closed } = await open(t)
        socket.send(frame, { binary: false })
        t.match(await closed, { code }, JSON.stringify(String(frame).slice(0, 30)))
      }

      await player.guess('g')
      await until(() => bystander.ofType(verbs.next).length === 2)
      t.same(logLines, [], "a client's mistake is not the operator's concern")
    })

    t.test('a bad payload is answered with a code, and the socket stays', async (t) => {
      const socket = await open(t)
      const query = `subscription { gameUpdated(playerId: "${playerId}") { id } }`
      const payloads = [undefined, 7, { query: { kind: 'Document' } }, { query, variables: [] }]
      payloads.forEach((payload, id) => socket.send({ type: verbs.start, id, payload }))
      socket.watchPlayer('good', playerId)
      await until(() => socket.ofType(verbs.next).length)
      t.same(
        socket.refusals().map(({ extensions }) => extensions.code),
        payloads.map(() => 'INVALID_REQUEST'),
      )
    })

    t.test('subscribing before connection_init is refused', async (t) => {
      const socket = await openSocket(t, url, protocol)
      socket.watchPlayer('1', playerId)
      t.match(await socket.closed, { code: 4401 })
    })

    t.test('a subscription need not wait for the acknowledgement', async (t) => {
      const socket = await openSocket(t, url, protocol)
      socket.send({ type: 'connection_init' })
      socket.watchPlayer('1', playerId)
      t.match(await until(() => socket.ofType(verbs.next)[0]), { id: '1' })
    })

    t.test('any text or number serves as an id, and comes back as it was', async (t) => {
      const socket = await open(t)
      const ids = ['1', 1, '', '\0', '__proto__', 'x'.repeat(500)]
      for (const id of ids) socket.watchPlayer(id, playerId)
      await until(() => socket.ofType(verbs.next).length === ids.length)
      t.strictSame(
        socket.ofType(verbs.next).map(({ id }) => id),
        ids,
      )
      socket.watchPlayer(ids.at(-1), playerId)
      t.match(await socket.closed, { code: 4409 })
    })

    t.test("a client's own stop is not answered", async (t) => {
      const socket = await open(t)
      socket.watchPlayer('1', playerId)
      await until(() => socket.ofType(verbs.next).length === 1)
      socket.send({ type: verbs.stop, id: '1' })
      socket.watchPlayer('2', playerId)
      await until(() => socket.ofType(verbs.next).length === 2)
      t.same(socket.ofType('complete'), [])
    })

    t.test("the token counts behind a proxy's Basic login", async (t) => {
      const headers = { authorization: 'Basic dXNlcjpwYXNz' }
      const watcher = connect(t, url, protocol, { token: player.token, headers })()
      t.match(await watcher.received(1), [{ player: { id: playerId } }])
    })

    t.test('an id in use cannot be taken again, and leaks nothing', async (t) => {
      const socket = await open(t)
      socket.watchPlayer('1', playerId)
      socket.watchPlayer('1', playerId)
      t.match(await socket.closed, { code: 4409 })
      await until(() => feed.watcherCount === 0)
    })

    t.test('an id is free again straight after its stop', async (t) => {
      const socket = await open(t)
      for (let round = 0; round < 50; round++) {
        socket.watchPlayer('1', playerId)
        socket.send({ type: verbs.stop, id: '1' })
      }
      socket.watchPlayer('1', playerId, 'attemptsLeft')
      const last = () => socket.ofType(verbs.next).at(-1)?.payload.data.gameUpdated.attemptsLeft
      await until(() => last() === 10)
      await player.guess('z')
      await until(() => last() === 9)
      t.equal(feed.watcherCount, 1)
    })
  })
}

t.test('a socket that never sends connection_init is closed', async (t) => {
  const { url } = await startApp(t)
  mock.timers.enable({ apis: ['setTimeout'] })
  const { closed } = await openSocket(t, url)
  mock.timers.tick(10_000)
  mock.timers.reset()
  t.match(await closed, { code: 4408 })
})

t.test('a socket that answers no ping is dropped, and one that does is kept', async (t) => {
  mock.timers.enable({ apis: ['setInterval'] })
  t.teardown(() => mock.timers.reset())
  const { url } = await startApp(t)
  const silent = new WebSocket(socketUrl(url), 'graphql-transport-ws', { autoPong: false })
  await once(silent, 'open')
  const lively = await openSocket(t, url)

  mock.timers.tick(30_000)
  await once(lively.socket, 'ping')
  await lively.initialise()
  mock.timers.tick(30_000)
  t.equal((await once(silent, 'close'))[0], 1006)
  lively.send({ type: 'ping' })
  t.ok(await until(() => lively.ofType('pong').length))
})
