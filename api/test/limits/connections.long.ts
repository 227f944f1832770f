import { once } from 'node:events'
import t from 'tap'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { startApp } from '../support/app.js'
import { connectionsOf, openSocket, streamOf, VERBS } from '../support/raw-socket.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

// More than a client may hold, so an allowance that is never handed back would show.
const VISITS = TRANSPORT_LIMITS.connections + 100

t.test('thousands of connects and drops leave nothing behind', async (t) => {
  const { url, client, feed, app, logLines } = await startApp(t, { rateLimit: 0 })
  const { player } = await client().start()
  const count = (kind: string) => process.getActiveResourcesInfo().filter((r) => r === kind).length
  const timersBefore = count('Timeout')

  async function visit(n: number) {
    if (n % 5 === 0) {
      const request = streamOf(url, player.id, 'id')
      await once(request, 'response')
      return request.destroy()
    }
    const protocol = Object.keys(VERBS)[n % 2]
    const { socket, send, watchPlayer } = await openSocket({ teardown() {} }, url, protocol)
    send({ type: 'connection_init' })
    // Each drops at a different stage: unanswered, subscribing, or watching.
    if (n % 3 > 0) await once(socket, 'message')
    watchPlayer('1', player.id)
    if (n % 3 > 1) await once(socket, 'message')
    socket.terminate()
  }
  for (let done = 0; done < VISITS; done += 100) await Promise.all(times(100, visit))

  // The one left is the player's.
  await t.resolves(until(async () => (await connectionsOf(app)) <= 1 && feed.watcherCount === 0))
  t.ok(count('Timeout') <= timersBefore + 1)
  t.same(logLines, [])
})
