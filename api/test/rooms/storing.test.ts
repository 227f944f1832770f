import t from 'tap'
import { guessInRoom } from '../../play/rooms/playing.js'
import { unavailable } from '../../store/database.js'
import { openDatabase } from '../../store/open.js'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { openRoom } from '../support/rooms.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

for (const { name, options, newAddress } of DATABASES) {
  t.test(name, options, async (t) => {
    let time = Date.now()
    const now = () => time
    const database = await openDatabase(await newAddress())
    const { client } = await startApp(t, { database, now })
    const transaction = database.transaction.bind(database)

    t.test("a crowd's votes share one transaction and one small announcement", async (t) => {
      const room = await openRoom(client(), { style: 'VOTE', stepSeconds: 0 })
      const members = await Promise.all(times(30, (n) => room.join(room.host, `Pupil ${n}`)))
      const { round } = await room.advance()
      const caller = { playerId: (await room.host.me()).id }

      const announced = []
      const spy = (work) =>
        transaction((sql) => {
          const changes = []
          announced.push(changes)
          return work({ ...sql, announce: (change) => changes.push(change) })
        })
      const services = { database: { transaction: spy }, now }
      const answers = await Promise.allSettled(
        members.map(({ id }, n) =>
          guessInRoom(services, caller, { memberId: id, roundId: round.id, text: n ? 'a' : '?' }),
        ),
      )
      t.same(announced, [[{ kind: 'crowd', id: room.id }]])
      t.equal(answers[0].reason.code, 'INVALID_GUESS', 'one that is refused fails alone')
      t.same((await room.read()).round.votes, [{ letter: 'a', count: 29 }])
    })

    t.test('a player who is deleted while joining leaves no member behind', async (t) => {
      const rooms = await Promise.all(times(3, () => openRoom(client())))
      const players = times(12, () => client())
      await Promise.all(players.map((player) => player.signUp()))
      const results = await Promise.allSettled(
        players.flatMap((player, n) =>
          rooms
            .map((room) => () => room.join(player, `Player ${n}`))
            .toSpliced(n % 4, 0, () => player.ask('mutation { deletePlayer { deletedId } }'))
            .map((send) => send()),
        ),
      )
      const failures = results.flatMap(({ reason }) => reason ?? [])
      t.same(
        failures.filter(({ code }) => code !== 'UNAUTHENTICATED'),
        [],
      )
      for (const room of rooms) t.same((await room.read()).members, [])
    })

    t.test('a room stored before an option existed plays on with its default', async (t) => {
      const room = await openRoom(client(), { style: 'RACE', stepSeconds: 0 })
      const forget = `UPDATE rooms SET data = replace(data, '"style":"RACE",', '') WHERE id = $1`
      await transaction((sql) => sql.run(forget, [room.id]))
      await room.join(room.host, 'Ann')
      t.has(await room.advance(), { style: 'TURNS', round: { guesser: { name: 'Ann' } } })
    })

    t.test('a deadline that could not be stored is tried again', async (t) => {
      const room = await openRoom(client())
      await room.join(room.host, 'Ann')
      const { step } = await room.advance()
      let hasFailed = false
      database.transaction = () => {
        database.transaction = transaction
        hasFailed = true
        return Promise.reject(unavailable(new Error('The disk is full')))
      }
      time += 20_000
      await until(async () => (await room.read()).step > step)
      t.ok(hasFailed)
      t.equal((await room.read()).step, step + 1)
    })
  })
}
