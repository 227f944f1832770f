// Servers that stop, or share a database. Their time is the test's; crashes.long.ts kills real ones.
import t from 'tap'
import { listOf, startApp } from '../support/app.js'
import { DATABASES, newPostgresDatabase, withPostgres } from '../support/databases.js'
import { openRoom, scoresIn, WATCH_ROOM } from '../support/rooms.js'
import { connect } from '../support/subscribers.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

const lists = [listOf('words', ['banana'])]
const STEP_MS = 20_000

for (const { name, options, newAddress } of DATABASES) {
  t.test(`${name}: a deadline that passes while it is down fires once`, options, async (t) => {
    let time = Date.now()
    const setup = { lists, address: await newAddress(), now: () => time }
    const server = await startApp(t, setup)
    const room = await openRoom(server.client(), { style: 'VOTE', stepSeconds: STEP_MS / 1000 })
    const [ann] = [await room.join(room.host, 'Ann'), await room.join(room.host, 'Bo')]
    await room.advance()
    const { room: voted } = await ann.guess('a')
    await server.stop()
    time += 10 * STEP_MS
    const restarted = await startApp(t, setup)

    const read = () => room.read(restarted.client())
    await until(async () => (await read()).step > voted.step)
    const next = await read()
    const deadline = new Date(time + STEP_MS).toISOString()
    t.has(next, { step: voted.step + 1, version: voted.version + 1, deadline })
    t.same(scoresIn(next), [3, 0])
  })
}

t.test('two servers on one PostgreSQL', withPostgres, async (t) => {
  let time = Date.now()
  const setup = { lists, address: await newPostgresDatabase(), now: () => time }
  const [one, other] = await Promise.all(times(2, () => startApp(t, setup)))
  const watchOnOther = (t, { id }) => connect(t, other.url)({ roomId: id }, WATCH_ROOM)

  t.test('200 votes sent to both all count, and the result reaches the other', async (t) => {
    const room = await openRoom(one.client(), { style: 'VOTE', stepSeconds: 0 })
    const hosts = [room.host, other.client(room.host.token)]
    const members = await Promise.all(
      times(200, (n) => room.join(hosts[n % 2], `${n} ${'🦊'.repeat(36)}`)),
    )
    const { round, step } = await room.advance()
    const watcher = watchOnOther(t, room)
    await watcher.received(1)
    await Promise.all(members.map(({ guess }, n) => guess(n < 101 ? 'n' : 'a', round.id)))
    const closed = await until(() => watcher.games.find((each) => each.step > step))
    t.has(closed.round.moves, [{ guess: { text: 'n' }, voteCount: 101 }])
    t.strictSame(closed, await room.read())
  })

  t.test('each deadline fires once, also after the server that set it has gone', async (t) => {
    const room = await openRoom(one.client(), { stepSeconds: STEP_MS / 1000 })
    for (const name of ['Ann', 'Bo']) await room.join(room.host, name)
    const watcher = watchOnOther(t, room)
    await watcher.received(1)
    const started = await room.advance()
    const reach = (step: number) => until(() => watcher.games.find((each) => each.step >= step))

    // Near enough for both servers to set a timer, and far enough for neither to be first by much.
    time = Date.parse(started.deadline) - 1400
    await reach(started.step + 1)
    const skipped = await room.advance()
    await one.stop()
    time = Date.parse(skipped.deadline)

    t.has(await reach(skipped.step + 1), { deadline: new Date(time + STEP_MS).toISOString() })
    t.has(await room.read(other.client()), { step: started.step + 3, version: started.version + 3 })
  })
})
