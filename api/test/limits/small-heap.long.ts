import t from 'tap'
import { startServer } from '../support/command.js'
import { openSocket } from '../support/raw-socket.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

for (const [name, stemOf, refused] of [
  ['the same document', () => 'a', /^$/],
  ['different documents', (n: number) => `a${n}_`, /^TOO_MANY_DOCUMENTS$/],
]) {
  t.test(`a small server outlives 2,000 large subscriptions: ${name}`, async (t) => {
    const server = await startServer(t, { nodeFlags: ['--max-old-space-size=256'] })
    const player = server.client()
    const playerId = await player.signUp()
    const { socket, initialise, watchPlayer, refusals } = await openSocket(t, server.url)
    await initialise()
    for (let n = 0; n < 2000; n++) {
      watchPlayer(String(n), playerId, times(390, (m) => `${stemOf(n)}${m}: id`).join(' '))
    }
    let [answers, hasPong] = [0, false]
    socket.on('message', (data) =>
      String(data) === '{"type":"pong"}' ? (hasPong = true) : answers++,
    )
    socket.send('{"type":"ping"}')
    await new Promise((resolve, reject) =>
      socket.on('message', () => hasPong && resolve(true)).on('close', reject),
    )

    await player.start()
    await until(() => answers === 2000)
    t.match([...new Set(refusals().map(({ extensions }) => extensions.reason))].join(), refused)
    t.has(await player.guess('e'), { game: { version: 2 } })
  })
}
