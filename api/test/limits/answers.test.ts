import { once } from 'node:events'
import { connect as connectTcp } from 'node:net'
import { buildSchema } from 'graphql'
import t from 'tap'
import { USES_BEFORE_COMPILING } from '../../graphql/compiling.js'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { guardResolvers } from '../../graphql/resolvers/guard.js'
import { listOf, startApp } from '../support/app.js'
import { follow } from '../support/classes.js'
import { post } from '../support/client.js'
import { createList, wordOf } from '../support/lists.js'
import { openSocket } from '../support/raw-socket.js'
import { openRoom } from '../support/rooms.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

const { answerBytes, bytesInFlight, costlyAtOnce } = TRANSPORT_LIMITS

/** A server with one author, who can ask for an answer of about 0.9 MB for each copy of their list. */
async function startAuthor(t) {
  const server = await startApp(t)
  const author = server.client()
  await author.signUp()
  const entries = times(1000, (n) => ({ word: wordOf(n), clue: '漢'.repeat(300) }))
  const { id } = await createList(author, { entries })
  const copies = (count: number) =>
    `{ ${times(count, (n) => `a${n}: mySharedList(id: "${id}") { wordsAndClues { clue } }`)} }`
  const connections = []
  server.app.server.on('connection', (connection) => connections.push(connection))

  /** Sends the requests in one piece, and reads nothing. */
  function sendUnread(...queries: string[]) {
    const socket = connectTcp(Number(new URL(server.url).port), '127.0.0.1').pause()
    t.teardown(() => socket.destroy())
    const head = `POST /graphql HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\nauthorization: Bearer ${author.token}`
    const bodies = queries.map((query) => JSON.stringify({ query }))
    socket.write(
      bodies.map((body) => `${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`).join(''),
    )
    return socket.on('error', () => undefined)
  }
  const unsent = () => connections.filter(({ writableLength }) => writableLength > 0)
  return { ...server, author, copies, sendUnread, unsent, connections }
}

t.test('one answer has a limit in bytes', async (t) => {
  const { author, copies } = await startAuthor(t)
  t.equal((await author.ask(copies(8))).a7.wordsAndClues.length, 1000)
  await t.rejects(author.ask(copies(9)), {
    reason: 'ANSWER_TOO_LARGE',
    values: { limit: answerBytes },
  })
})

t.test('costly requests that come at once are made a few at a time', async (t) => {
  const { author, copies, database, connections } = await startAuthor(t)
  let waiting = 0
  let letGo: () => void
  const held = new Promise<void>((resolve) => (letGo = resolve))
  const one = database.one.bind(database)
  database.one = async (query, values) => {
    if (query.includes('shared_lists')) await (waiting++, held)
    return one(query, values)
  }

  const answers = times(20, () => author.ask(copies(1)))
  await until(() => waiting >= costlyAtOnce)
  await author.start()
  t.equal(waiting, costlyAtOnce, 'the others wait, and play goes on')
  const silent = connections.filter(({ _httpMessage: response }) => response?.req.complete)
  await Promise.all(silent.map((connection) => once(connection.setTimeout(20), 'timeout')))
  for (const connection of silent) connection.setTimeout(0)
  t.ok(silent.length >= costlyAtOnce)
  letGo()
  t.equal((await Promise.all(answers)).length, 20, 'however long they wait')
})

t.test('answers that nobody reads are bounded, and their readers are ended', async (t) => {
  const { app, url, client, author, copies, sendUnread, unsent } = await startAuthor(t)
  const fitting = Math.floor(bytesInFlight / (8 * 915_000))
  for (let count = 1; count <= fitting; count++) {
    sendUnread(copies(8))
    await until(() => unsent().length === count)
  }

  const refused = await post(url, copies(8), {}, { authorization: `Bearer ${author.token}` })
  t.match(refused, { status: 429, errors: [{ extensions: { reason: 'TOO_MUCH_IN_FLIGHT' } }] })
  t.equal(refused.headers.get('retry-after'), '1')
  t.ok(await author.start(), 'their client can still play')
  const neighbour = client()
  await neighbour.signUp()
  const entries = times(1000, (n) => ({ word: wordOf(n), clue: 'x'.repeat(300) }))
  t.equal((await createList(neighbour, { entries })).wordsAndClues.length, 1000)

  t.equal(app.server.timeout, 30_000)
  for (const connection of unsent()) connection.setTimeout(20)
  await until(() => unsent().length === 0)
  t.ok(await until(() => author.ask(copies(8)).catch(() => false)), 'the allowance is back')
})

t.test('a pipelined request waits until the answer before it has been read', async (t) => {
  const { author, copies, sendUnread, unsent } = await startAuthor(t)
  const rename = 'mutation { renamePlayer(name: "Later") { player { id } } }'
  const socket = sendUnread(copies(8), copies(8), rename)
  await until(() => unsent().length === 1)
  t.equal((await author.me()).name, null)
  socket.resume()
  t.ok(await until(async () => (await author.me()).name === 'Later'))
})

t.test('a reader that stalls is ended even if it asks for a WebSocket', async (t) => {
  const { app, copies, sendUnread, unsent } = await startAuthor(t)
  const socket = sendUnread(copies(8))
  const connection = await until(() => unsent()[0])
  socket.write(
    'GET /graphql HTTP/1.1\r\nhost: x\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n',
  )
  await once(app.server, 'upgrade')
  t.equal(connection.timeout, 30_000)
  connection.setTimeout(20)
  t.ok(await until(() => connection.destroyed))
})

/** A class with 150 pupils more than a cost allows for. Each of them, and each field, is 16 bytes. */
async function startFullClass(t) {
  const teacher = (await startApp(t)).client()
  const { createClass } = await teacher.ask(
    `mutation ($pupils: [String!]!) { createClass(name: "3b", pupils: $pupils) { token class { id } } }`,
    { pupils: times(200, wordOf) },
  )
  teacher.token = createClass.token
  const { id } = createClass.class
  const ids = (count: number) => `fragment Ids on Pupil { ${'id '.repeat(count)} }`
  const query = `{ myClass(id: "${id}") { pupils { ...Ids } } }`
  const subscription = `subscription { classUpdated(id: "${id}") { class { pupils { ...Ids } } } }`
  return {
    ask: (count: number) => teacher.ask(query + ids(count)),
    watch: (count: number) => follow(t, teacher, subscription + ids(count)),
  }
}

for (const [limit, reason] of [
  ['answerBytes', 'ANSWER_TOO_LARGE'],
  ['bytesInFlight', 'TOO_MUCH_IN_FLIGHT'],
] as const) {
  t.test(`a list far longer than its @size counts towards ${limit}`, async (t) => {
    t.intercept(TRANSPORT_LIMITS, limit, { value: 150 * 16 * 10 })
    const { ask, watch } = await startFullClass(t)
    await t.rejects(ask(9), { reason })
    t.same((await watch(9)).reasons, [reason])
    // Often enough to be compiled. Each needs the whole allowance, so the one before gave it back.
    for (let count = 0; count < USES_BEFORE_COMPILING + 2; count++) await ask(8)
    t.equal((await watch(8)).events[0].class.pupils.length, 200)
    t.equal((await ask(8)).myClass.pupils.length, 200)
  })
}

t.test("a list's categories count, however many the operator gave it", async (t) => {
  const categories = new Map(times(1050, (n) => [wordOf(n), {}]))
  const player = (
    await startApp(t, { lists: [listOf('own', [{ word: 'cat', categories }])] })
  ).client()
  const copies = (count: number) => times(count, (n) => `a${n}: categories`).join(' ')
  const page = `{ myGames(first: 100) { nodes { wordList { ${copies(5)} } } } }`
  await t.rejects(player.ask(page), { reason: 'DOCUMENT_TOO_LARGE' })

  t.intercept(TRANSPORT_LIMITS, 'answerBytes', { value: 2 * 1000 * 16 })
  const ask = (count: number) => player.ask(`{ wordList(id: "own") { ${copies(count)} } }`)
  t.equal((await ask(2)).wordList.a1.length, 1050)
  await t.rejects(ask(3), { reason: 'ANSWER_TOO_LARGE' })
})

t.test('a large event counts against its watcher until it has been read', async (t) => {
  t.intercept(TRANSPORT_LIMITS, 'bytesInFlight', { value: 60_000 })
  const { url, client } = await startApp(t)
  const author = client()
  await author.signUp()
  const { id, resultsId } = await author.share('kettle')
  const join = (count: number) =>
    Promise.all(times(count, () => client().start({ wordListId: id })))
  const ids = times(10, (n) => `${'i'.repeat(98)}${n}: playerId`)
  const query = `subscription { resultsUpdated(resultsId: "${resultsId}") { standings { ${ids} } } }`
  const socket = await openSocket(t, url)
  await socket.initialise()
  async function firstEvent(id: string) {
    socket.send({ type: 'subscribe', id, payload: { query } })
    return (await until(() => socket.ofType('next').find((event) => event.id === id))).payload
  }

  await join(30)
  for (const id of ['a', 'b']) {
    const event = await firstEvent(id)
    t.ok(event.data && JSON.stringify(event).length > 33_000, 'each hands its bytes back')
  }
  await join(30)
  t.match(await firstEvent('c'), { errors: [{ extensions: { reason: 'TOO_MUCH_IN_FLIGHT' } }] })
  t.match(await until(() => socket.ofType('complete')[0]), { id: 'c' })
})

t.test('every list that a field takes has a bound of its own', async (t) => {
  const { client } = await startApp(t)
  const room = await openRoom(client())
  const query = `query ($ids: [ID!]) { room(id: "${room.id}") { members(ids: $ids) { id } } }`
  t.same(await room.host.ask(query, { ids: times(200, String) }), { room: { members: [] } })
  await t.rejects(room.host.ask(query, { ids: times(201, String) }), {
    reason: 'TOO_MANY_VALUES',
    values: { limit: 200 },
  })

  t.throws(() => guardResolvers(buildSchema('type Query { sum(of: [Int!]!): Int }')), {
    message: 'The list sum(of:) needs a @size',
  })
})
