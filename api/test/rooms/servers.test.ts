// Real processes and real clocks. The kill loops are in crashes.long.ts.
import t from 'tap'
import { startServer } from '../support/command.js'
import { DATABASES, newPostgresDatabase, withPostgres } from '../support/databases.js'
import { openRoom, scoresIn, WATCH_ROOM } from '../support/rooms.js'
import { connect } from '../support/subscribers.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

const lists = { 'words.txt': 'banana' }

for (const { name, options, newAddress } of DATABASES) {
  t.test(`${name}: a deadline that passes while it is down fires once`, options, async (t) => {
    const server = await startServer(t, { lists, database: await newAddress() })
    const room = await openRoom(server.client(), { style: 'VOTE', stepSeconds: 2 })
    const [ann] = [await room.join(room.host, 'Ann'), await room.join(room.host, 'Bo')]
    await room.advance()
    const { room: voted } = await ann.guess('a')
    await server.stop('SIGKILL')
    await until(() => Date.now() > Date.parse(voted.deadline) + 2000)
    await server.start()

    // Ann misses two deadlines after the one that she voted before, and then the room stands still.
    await until(async () => (await room.read()).deadline === null)
    const still = await room.read()
    t.has(still, { step: voted.step + 3, version: voted.version + 3 })
    t.same(scoresIn(still), [3, 0])
  })
}

t.test('two servers on one PostgreSQL', withPostgres, async (t) => {
  const setup = { lists, database: await newPostgresDatabase() }
  const [one, other] = await Promise.all(times(2, () => startServer(t, setup)))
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

  t.test('each deadline fires once, also after the server that set it has died', async (t) => {
    const room = await openRoom(one.client(), { stepSeconds: 2 })
    for (const name of ['Ann', 'Bo']) await room.join(room.host, name)
    const watcher = watchOnOther(t, room)
    await watcher.received(1)
    const started = await room.advance()
    const turns = () => watcher.games.filter(({ step }) => step >= started.step)
    await until(() => turns().length >= 3)
    await one.stop('SIGKILL')

    await until(() => turns().at(-1).deadline === null)
    t.has(turns().at(-1), { step: started.step + 4, version: started.version + 4 })
    const deadlines = turns().flatMap(({ deadline }) => (deadline ? Date.parse(deadline) : []))
    // A second firing would end a turn as soon as it had begun.
    t.ok(deadlines.slice(1).every((deadline, n) => deadline - deadlines[n] > 1900))
  })
})
