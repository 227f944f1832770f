// What one client, and one address, may use.
import t from 'tap'
import { createAllowances } from '../../graphql/allowances.js'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { wordOf } from '../support/lists.js'
import { openSocket } from '../support/raw-socket.js'
import { connect } from '../support/subscribers.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

const ME = '{ me { id } }'

/** Until the test ends. */
function lower(t, limits: object) {
  const before = { ...TRANSPORT_LIMITS }
  Object.assign(TRANSPORT_LIMITS, limits)
  t.teardown(() => Object.assign(TRANSPORT_LIMITS, before))
}

t.test('a runaway client stops only itself, however it is known', async (t) => {
  const { url, client } = await startApp(t, { rateLimit: 10 })
  const [pupil, runaway] = [client(), client()]
  for (const player of [pupil, runaway]) await player.signUp()
  const { headers } = await post(url, 'mutation { createPlayer { token } }')
  const cookie = headers.get('set-cookie').split(';')[0]
  const named = (name: string) => post(url, ME, {}, { 'x-client': name })

  for (const send of [
    () => post(url, ME, {}, { authorization: `Bearer ${runaway.token}` }),
    () => post(url, ME, {}, { cookie }),
    () => named('runaway'),
    () => post(url, ME),
  ]) {
    const statuses = (await Promise.all(times(100, send))).map(({ status }) => status)
    t.ok(statuses.filter((status) => status === 429).length >= 90)
    await t.resolves(pupil.me())
    t.equal((await named('newcomer')).status, 200)
    await t.resolves((await openSocket(t, url)).initialise())
  }
})

t.test('made-up names gain no more than an address may have', async (t) => {
  const { url } = await startApp(t, { rateLimit: 2 })
  const replies = await Promise.all(
    times(50, (n) => post(url, ME, {}, { authorization: `Bearer made-up-${n}` })),
  )
  t.equal(replies.filter(({ status }) => status !== 429).length, 40)
})

t.test('a refusal says whether the client or its address is over the limit', async (t) => {
  const { countRequests } = createAllowances(2)
  const send = (key: string, count: number) => countRequests({ address: 'school', key }, count)
  await t.rejects(send('runaway', 3), { message: /is 2 requests a minute from one client/ })
  for (const pupil of times(20, String)) await send(pupil, 2)
  await t.rejects(send('late', 1), { message: /is 40 requests a minute from one address/ })
})

t.test('what a request, and a client in an hour, may store', async (t) => {
  lower(t, { storedBytesPerHour: 3_000_000 })
  const player = (await startApp(t)).client()
  await player.signUp()
  const text = times(1000, (n) => `${wordOf(n)}\t${'é'.repeat(300)}`).join('\n')
  const fields = times(90, (n) => `f${n}: shareList(name: "L", text: $text) { __typename }`)
  const share = () => player.ask(`mutation ($text: String!) { ${fields.join(' ')} }`, { text })
  const stored = async () => (await player.ask('{ mySharedLists { createdAt } }')).mySharedLists

  await t.rejects(share(), { code: 'LIMIT_EXCEEDED', reason: 'REQUEST_STORES_TOO_MUCH' })
  t.equal((await stored()).length, 3)
  await t.rejects(share(), { code: 'RATE_LIMITED', reason: 'TOO_MUCH_STORED' })
  t.equal((await stored()).length, 4)
})

t.test('open sockets and streams, for a client and for an address', async (t) => {
  lower(t, { connections: 2 })
  const { url, client } = await startApp(t)
  const playerId = await client().signUp()
  const open = (name: string) => openSocket(t, url, undefined, { 'x-client': name })
  const first = await open('first')
  await open('first')
  t.match(await (await open('first')).closed, { code: 1013, reason: /2 open sockets.*one client/ })
  t.match(
    await connect(t, url, 'server-sent events', { headers: { 'x-client': 'first' } })({
      playerId,
    }).refusal(),
    {
      code: 'LIMIT_EXCEEDED',
      message: /one client/,
    },
  )

  for (const name of ['a', 'b']) await (await open(name)).initialise()
  t.match(await (await open('c')).closed, { code: 1013, reason: /4 open sockets.*one address/ })
  first.socket.close()
  await first.closed
  await t.resolves((await open('c')).initialise())
})

t.test("the server's own limit holds with the rate limits off", async (t) => {
  lower(t, { connections: 1 })
  const { holdConnection } = createAllowances(0)
  const hold = () => holdConnection({ address: 'a', key: 'a 1' })
  const [release] = times(5, hold)
  t.throws(hold, { reason: 'TOO_MANY_CONNECTIONS', message: /5 open sockets.*the server/ })
  release()
  t.doesNotThrow(hold)
})

t.test('subscriptions and their documents count across sockets, until they end', async (t) => {
  lower(t, { subscriptions: 3, subscribedTokens: 40 })
  const { url, client, feed } = await startApp(t)
  const playerId = await client().signUp()
  const [one, other] = [await openSocket(t, url), await openSocket(t, url)]
  for (const socket of [one, other]) await socket.initialise()

  for (const id of ['1', '2']) one.watchPlayer(id, playerId, 'id '.repeat(20))
  await until(() => feed.watcherCount === 2)
  other.watchPlayer('different', playerId, 'version '.repeat(20))
  for (const id of ['3', '4']) other.watchPlayer(id, playerId, 'id '.repeat(20))
  await until(() => other.refusals().length === 2)
  t.same(
    other.refusals().map(({ extensions }) => extensions.reason),
    ['TOO_MANY_DOCUMENTS', 'TOO_MANY_SUBSCRIPTIONS'],
  )

  one.socket.close()
  other.send({ type: 'complete', id: '3' })
  await until(() => feed.watcherCount === 0)
  other.watchPlayer('different', playerId, 'version '.repeat(20))
  await t.resolves(until(() => feed.watcherCount === 1))
})
