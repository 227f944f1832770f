import t from 'tap'
import { removeExpired } from '../../play/erasure.js'
import { DAY_MS } from '../../rules/calendar.js'
import { listOf, startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { mutate, openRoom, scoresIn, WATCH_ROOM } from '../support/rooms.js'
import { connect, PROTOCOLS } from '../support/subscribers.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

const INVITATION =
  'query ($code: String!) { invitation(code: $code) { room { id } wordList { id } } }'
const LIST_CODE = `mutation ($id: ID!, $resultsId: ID) {
  createListCode(id: $id, resultsId: $resultsId) { code expiresAt }
}`
const DELETE_LIST = 'mutation ($id: ID!) { deleteSharedList(id: $id) { deletedId } }'
const DELETE_PLAYER = 'mutation { deletePlayer { deletedId } }'

const lists = [
  listOf('fruit', [{ word: 'banana', definition: 'a long fruit' }]),
  listOf('djur', ['åsna'], 'sv'),
]

for (const { name, options, newAddress } of DATABASES) {
  t.test(name, options, async (t) => {
    let time = Date.parse('2026-12-25T09:00:00Z')
    const now = () => time
    const address = await newAddress()
    const { url, client, database, logLines } = await startApp(t, { address, lists, now })
    const invitation = async (code) => (await client().ask(INVITATION, { code })).invitation
    const watch = (t, roomId, protocol?) => connect(t, url, protocol)({ roomId }, WATCH_ROOM)
    const count = async (table) =>
      Number((await database.one(`SELECT count(*) AS n FROM ${table}`, [])).n)

    for (const protocol of PROTOCOLS) {
      t.test(`a match is played, and followed over ${protocol}`, async (t) => {
        const room = await openRoom(client(), { rounds: 1 })
        const watcher = watch(t, room.id, protocol)
        const states = [room.created]
        async function seen() {
          states.push(await room.read())
          await watcher.received(states.length)
        }
        await watcher.received(1)
        const ann = await room.join(client(), 'Ann')
        await seen()
        await room.advance()
        await seen()
        t.has(await ann.guess('a'), { outcome: 'HIT', puzzle: { board: '-a-a-a' } })
        await seen()
        t.notMatch(JSON.stringify(states), /banana|long fruit/)
        await ann.guess('banana')
        await seen()
        t.strictSame(watcher.games, states)
        t.has(states.at(-1), { round: { word: 'banana', definition: 'a long fruit' } })
        t.has(await ann.client.me(), { name: null, totalScore: 0 }, 'points stay in the room')
        for (const player of [ann.client, room.host]) {
          t.notMatch(JSON.stringify(states), (await player.me()).id)
        }

        await room.close()
        t.equal((await watcher.refusal()).code, 'NOT_FOUND')
        t.equal((await watch(t, room.id, protocol).refusal()).code, 'NOT_FOUND')
        t.same([await room.read(), await room.mine(room.host)], [null, null])
        await t.rejects(ann.guess('b', 'round'), { code: 'NOT_FOUND' })
      })
    }

    t.test('options have defaults, stay when left out, and are restored by null', async (t) => {
      const room = await openRoom(client())
      const defaults = {
        style: 'TURNS',
        rounds: 1,
        maxAttempts: 10,
        stepSeconds: 20,
        language: 'en',
      }
      t.has(room.created, { ...defaults, picture: 'GALLOWS', listName: 'fruit', round: null })
      await room.update({ wordListId: 'djur', maxAttempts: 3, picture: 'SNOWMAN' })
      const changed = { stepSeconds: 15, language: 'sv', maxAttempts: 3, picture: 'SNOWMAN' }
      t.has(await room.update({ style: 'VOTE' }), changed)
      t.has(await room.update({ style: null, wordListId: null, maxAttempts: null }), defaults)

      const bad = [{ rounds: 0 }, { rounds: 51 }, { maxAttempts: 0 }]
      for (const given of [...bad, ...[-1, 1, 601].map((stepSeconds) => ({ stepSeconds }))]) {
        await t.rejects(room.update(given), { code: 'BAD_USER_INPUT' })
      }
      await t.rejects(room.update({ wordListId: 'none' }), { code: 'NOT_FOUND' })
      await t.rejects(room.update({ category: 'none' }), { code: 'NO_MATCHING_WORD' })
    })

    t.test('only the host runs the room, and only its player a member', async (t) => {
      const room = await openRoom(client())
      const [ann, bo] = [await room.join(client(), 'Ann'), await room.join(client(), 'Bo')]
      const forbidden = { code: 'FORBIDDEN' }
      await t.rejects(room.advance(undefined, ann.client), forbidden)
      await t.rejects(room.update({ isLocked: true }, ann.client), forbidden)
      await t.rejects(room.close(ann.client), forbidden)
      await t.rejects(bo.remove(ann.client), forbidden)
      await t.rejects(bo.remove(client()), { code: 'UNAUTHENTICATED' })
      const guess = { memberId: ann.id, roundId: (await room.advance()).round.id, text: 'a' }
      await t.rejects(mutate(room.host, 'guessInRoom', guess), forbidden)

      t.has(await ann.remove(room.host), { memberCount: 1, round: { guesser: { name: 'Bo' } } })
      await t.rejects(ann.guess('a'), { code: 'NOT_FOUND' })
      t.not((await room.join(ann.client, 'Ann')).id, ann.id)
      t.has(await bo.remove(), { memberCount: 1 })
    })

    t.test("a stand-in runs the room, but not its creator's lists or its closing", async (t) => {
      const room = await openRoom(client())
      const { id } = await room.host.share('cat')
      const [ann, bo] = [await room.join(room.host, 'Ann'), await room.join(client(), 'Bo')]
      await ann.remove()
      t.has(await room.mine(bo.client), { isHost: true, wordListId: null })
      await t.rejects(room.update({ wordListId: id }, bo.client), { reason: 'NOT_THE_HOST' })
      await t.rejects(room.close(bo.client), { reason: 'NOT_THE_HOST' })
      await room.update({ wordListId: id })
      const { step, listName } = await room.advance(undefined, bo.client)
      t.not(listName, 'fruit')

      const paused = await mutate(bo.client, 'pauseRoom', { roomId: room.id, isPaused: true })
      t.has(paused.room, { isPaused: true, deadline: null, standIn: { name: 'Bo' } })
      const hurry = () => mutate(bo.client, 'hurryRoom', { memberId: bo.id, step })
      await t.rejects(hurry(), { reason: 'CANNOT_HURRY' })
    })

    t.test('a refused name makes no player', async (t) => {
      const room = await openRoom(client())
      const swedish = await openRoom(client(), { wordListId: 'djur' })
      const { id, client: ann } = await room.join(client(), ' Ann ')
      t.equal((await room.join(ann, 'ANN')).id, id)
      const players = await count('players')
      await t.rejects(room.join(client(), 'ann'), { code: 'NAME_TAKEN' })
      for (const name of ['Mr SHIT', 'sh\u200bït_99', ' ', 'a\nb']) {
        await t.rejects(room.join(client(), name), { code: 'BAD_USER_INPUT' })
      }
      await t.rejects(swedish.join(client(), 'Mr SHIT'), { reason: 'NAME_OBSCENE' })
      t.equal(await count('players'), players)
      for (const name of ['Scunthorpe', 'Fukuda', '<b>']) await room.join(client(), name)
    })

    t.test("a racer's letters go only to their player", async (t) => {
      const room = await openRoom(client(), { style: 'RACE' })
      const [ann, bo] = [await room.join(client(), 'Ann'), await room.join(client(), 'Bo')]
      await room.advance()
      const { puzzle, room: seen } = await ann.guess('n')
      t.equal(puzzle.board, '--n-n-')
      t.has(seen, { round: { puzzle: { board: '------' } }, members: [{ revealedCount: 2 }] })
      t.has(await room.mine(ann.client), { isHost: false, wordListId: null, members: [{ puzzle }] })
      t.has(await room.mine(bo.client), { members: [{ puzzle: { board: '------' } }] })
      t.same(await room.mine(room.host), { isHost: true, wordListId: 'fruit', members: [] })
      t.same(await room.mine(client()), { isHost: false, wordListId: null, members: [] })
    })

    t.test("a setter's word is one entry, judged as on a shared list", async (t) => {
      const room = await openRoom(client(), { membersSetWords: true })
      const ann = await room.join(client(), 'Ann')
      await room.join(client(), 'Bo')
      await room.advance()
      for (const [text, skipped, clue] of [
        ['', 'TOO_SHORT'],
        ['a', 'TOO_SHORT'],
        ['кот', 'FOREIGN_LETTER'],
        ['x'.repeat(61), 'TOO_LONG'],
        ['fig', 'LONG_CLUE', 'x'.repeat(301)],
      ]) {
        await t.rejects(ann.set(text, clue), { code: 'BAD_USER_INPUT', values: { skipped } })
      }
      for (const rude of [['shit'], ['fig', 'Tastes like SHIT']]) {
        await t.rejects(ann.set(...rude), { code: 'BAD_USER_INPUT', reason: 'WORD_OBSCENE' })
      }
      const set = await ann.set(' Yes,  Sir ', 'An\nanswer')
      t.has(set.round.puzzle, { board: '---, ---', clue: 'An answer' })
      t.equal((await ann.set('yes, sir')).version, set.version)
      t.equal(set.round.spelling, null)
      t.has((await room.advance('REVEAL')).round, { word: 'yes, sir', spelling: 'Yes, Sir' })
    })

    t.test("a host's shared list stays unnamed, and a match outlives it", async (t) => {
      const [host, stranger] = [client(), client()]
      await Promise.all([host.signUp(), stranger.signUp()])
      const { id } = await host.share('cat\ndog')
      await t.rejects(openRoom(stranger, { wordListId: id }), { code: 'FORBIDDEN' })
      await t.rejects(openRoom(host, { wordListId: id, difficulty: 'EASY' }), {
        code: 'BAD_USER_INPUT',
      })
      const room = await openRoom(host, { wordListId: id, rounds: 2 })
      await room.join(stranger, 'Ann')
      t.notMatch(JSON.stringify([await room.advance(), await room.mine(stranger)]), id)

      await t.rejects(stranger.ask(DELETE_LIST, { id }), { code: 'FORBIDDEN' })
      t.not((await room.read()).listName, '')
      await host.ask(DELETE_LIST, { id })
      t.equal((await room.read()).listName, '')
      const first = await room.advance('REVEAL')
      await room.advance()
      t.same([first.round.word, (await room.advance('FINISHED')).round.word].sort(), ['cat', 'dog'])
      await room.advance()
      await t.rejects(room.advance(), { reason: 'UNKNOWN_LIST' })
      await room.update({ isLocked: true })
      await room.update({ wordListId: null })
      t.equal((await room.advance()).phase, 'PLAYING')
    })

    t.test('a crowd is counted in full, and announced in few events', async (t) => {
      const room = await openRoom(client(), { style: 'VOTE', stepSeconds: 0 })
      const members = await Promise.all(times(40, (n) => room.join(client(), `Pupil ${n}`)))
      const { round, version } = await room.advance()
      const watcher = watch(t, room.id)
      await watcher.received(1)
      await Promise.all(members.slice(1).map(({ guess }, n) => guess(n < 20 ? 'n' : 'a', round.id)))
      await until(() => watcher.games.at(-1).round.votedCount === 39)
      t.ok(watcher.games.length < 39)

      await members[0].guess('x')
      const closed = await until(() => watcher.games.find((each) => each.version === version + 40))
      t.has(closed.round, { puzzle: { board: '--n-n-' }, moves: [{ voteCount: 20, points: 2 }] })
      t.equal(scoresIn(closed).filter((score) => score === 2).length, 20)
      const query = `query ($id: ID!, $ids: [ID!]) {
        room(id: $id) { members(ids: $ids) { name rank } leaders(first: 2) { score } }
      }`
      t.same((await client().ask(query, { id: room.id, ids: [members[0].id, 'none'] })).room, {
        members: [{ name: 'Pupil 0', rank: 21 }],
        leaders: [{ score: 2 }, { score: 2 }],
      })
    })

    t.test('a phone can ask for only the latest moves', async (t) => {
      const room = await openRoom(client())
      const ann = await room.join(client(), 'Ann')
      await room.advance()
      for (const letter of 'xyz') await ann.guess(letter)
      const query = `query ($id: ID!, $last: Int) {
        room(id: $id) { round { moves(last: $last) { guess { text } } } }
      }`
      async function latest(last: number | null) {
        const { round } = (await client().ask(query, { id: room.id, last })).room
        return round.moves.map(({ guess }) => guess.text).join('')
      }
      t.same(await Promise.all([2, 9, null, 0, -1].map(latest)), ['yz', 'xyz', 'xyz', '', ''])
    })

    t.test('of commands sent twice at once, one acts', async (t) => {
      const room = await openRoom(client())
      const joins = await Promise.allSettled(times(5, () => room.join(client(), 'Ann')))
      t.equal(joins.filter(({ status }) => status === 'fulfilled').length, 1)
      const start = { roomId: room.id, step: room.created.step }
      await Promise.all(times(5, () => mutate(room.host, 'advanceRoom', start)))
      t.has(await room.read(), { step: start.step + 1, version: 3 })
    })

    t.test(
      "deleting players closes their rooms, and empties their places in others'",
      async (t) => {
        const [one, other, third] = await Promise.all(times(3, () => openRoom(client())))
        for (const room of [one, other, third]) {
          for (const [n, { host }] of [one, other, third].entries())
            await room.join(host, `Host ${n}`)
        }
        await third.advance()
        const watchers = [one, third].map(({ id }) => watch(t, id))
        for (const watcher of watchers) await watcher.received(1)
        await Promise.all([one, other].map(({ host }) => host.ask(DELETE_PLAYER)))
        t.equal((await watchers[0].refusal()).code, 'NOT_FOUND')
        const left = await until(() => watchers[1].games.find((room) => room.memberCount === 1))
        t.equal(left.round.guesser.name, 'Host 2')
        t.equal(await invitation(other.created.code), null)
      },
    )

    t.test('a 21st room closes the longest unchanged', async (t) => {
      const host = client()
      const rooms = []
      for (; rooms.length < 20; time++) rooms.push(await openRoom(host))
      await rooms[0].update({ rounds: 2 })
      await openRoom(host)
      const open = await Promise.all(rooms.map(async (room) => (await room.read()) !== null))
      t.same(
        open,
        times(20, (n) => n !== 1),
      )
    })

    t.test('a deadline passes by itself', async (t) => {
      const room = await openRoom(client())
      for (const name of ['Ann', 'Bo']) await room.join(room.host, name)
      const { deadline, step } = await room.advance()
      t.equal(
        Date.parse(deadline),
        Date.parse((await client().ask('{ server { now } }')).server.now) + 20_000,
      )
      time += 3_600_000
      await until(async () => (await room.read()).step > step)
      t.has(await room.read(), { step: step + 1, deadline: new Date(time + 20_000).toISOString() })
    })

    t.test('codes lead to rooms and lists, and last a day as rooms do', async (t) => {
      const room = await openRoom(client())
      const { client: member } = await room.join(client(), 'Ann')
      const { code } = room.created
      t.match(code, /^\d{8}$/)
      const spaced = ` ${code.slice(0, 4)} ${code.slice(4)}`
      t.same(await invitation(spaced), { room: { id: room.id }, wordList: null })
      for (const wrong of ['', 'hello', `${code}0`]) t.equal(await invitation(wrong), null)

      const author = client()
      await author.signUp()
      const { id, resultsId } = await author.share('cat')
      const ask = async (by = author) => (await by.ask(LIST_CODE, { id })).createListCode
      await t.rejects(ask(member), { code: 'FORBIDDEN' })
      const [first, second] = await Promise.all([ask(), ask()])
      t.same(first, { code: second.code, expiresAt: new Date(time + DAY_MS).toISOString() })
      t.same((await client().ask(LIST_CODE, { id, resultsId })).createListCode, first)
      for (const wrong of [id, (await author.share('dog')).resultsId]) {
        await t.rejects(client().ask(LIST_CODE, { id, resultsId: wrong }), { code: 'NOT_FOUND' })
      }

      const watcher = watch(t, room.id)
      await watcher.received(1)
      time += DAY_MS - 1
      t.same(await invitation(first.code), { room: null, wordList: { id } })
      t.ok(await room.read())
      time += 1
      t.same([await invitation(first.code), await invitation(code)], [null, null])
      t.equal((await watcher.refusal()).code, 'NOT_FOUND')
      const renewed = await ask()
      t.ok(await invitation(renewed.code))

      time += 40 * DAY_MS
      await removeExpired({ database, now })
      await until(async () => (await count('codes')) + (await count('room_players')) === 0)
      t.ok((await room.host.me()) && (await member.me()), 'hosts and members are not tidied away')
    })

    t.test('nothing was logged', async (t) => t.same(logLines, []))
  })
}

t.test('a code that is taken is drawn again', async (t) => {
  const draws = [7, 7, 8]
  const { client } = await startApp(t, { random: () => draws.shift() })
  t.equal((await openRoom(client())).created.code, '00000007')
  t.equal((await openRoom(client())).created.code, '00000008')
})
