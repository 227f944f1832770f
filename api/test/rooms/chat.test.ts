import t from 'tap'
import { LIMITS } from '../../rules/limits.js'
import { openDatabase } from '../../store/open.js'
import { roomsDueBy } from '../../store/rooms.js'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { mutate, openRoom } from '../support/rooms.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'
import { Table } from './support.js'

const CHAT = { style: 'VOTE', hasChat: true }
const start = (members = [], words?, language?) =>
  new Table(CHAT, members, words, language).advance()
const leaders = ({ view }) =>
  view.chatLeaders.map(({ rank, name, score }) => `${rank} ${name} ${score}`)

t.test('a vote is exactly one letter, and a guess fits the blanks', async (t) => {
  const voteOf = (text, word = 'banana', language = 'en') => {
    const table = start([], [word], language)
    table.chat([`ann: ${text}`])
    return table.room.chat.chatters[0]?.vote ?? null
  }
  for (const text of ['a', ' A ', 'a \u{E0000}', 'a \u034F']) t.equal(voteOf(text), 'a', text)
  for (const text of ['o7', ':D', 'a!', 'я', '', 'lol', '!banana', 'hi guys', 'b4nana', '\0'])
    t.equal(voteOf(text), null, text)
  t.equal(voteOf('Banana!'), 'banana')
  t.equal(voteOf('ice cream', 'ice cream'), 'icecream')
  t.equal(voteOf('Я', 'ягода', 'ru'), 'я')
})

t.test('chatters and members vote together, once each, and score alike', async (t) => {
  const table = start(['Mia'])
  table.guess('Mia', 'a')
  table.chat(['ann: x', 'ann: a', 'ann: a', 'bo: n', 'cy: hello'])
  t.match(table.view.round, { votedCount: 3, guesserCount: 3, moves: { length: 0 } })
  table.wait()
  t.match(table.view.round.moves, [{ guess: { text: 'a' }, voteCount: 2, points: 3 }])
  t.same([leaders(table), table.each('score')], [['1 ann 3'], [3]])
  table.chat(['bo: a'])
  t.equal(table.view.round.votedCount, 0, 'a letter that was played gets no vote')
})

t.test('a right word stays secret until the vote closes, and all who sent it score', async (t) => {
  const [right, wrong] = ['banana', 'potato'].map((word) => {
    const table = start(['Mia'])
    table.chat(['bo: n', `ann: ${word}`, `bo: ${word}`, 'cy: tomato', 'cy: banana', 'ann: b'])
    return table
  })
  t.same(right.view, wrong.view)
  right.wait()
  t.match(right.view.round.moves, [{ member: null, chatter: { name: 'ann' }, voteCount: 2 }])
  t.same(leaders(right), ['1 ann 9', '1 bo 9'], 'a wrong word uses up the vote')
  wrong.wait()
  t.equal(wrong.view.round.puzzle.attemptsLeft, 6)
})

t.test('the leaders tell what each gained in the round, and how many tie', async (t) => {
  const table = new Table({ ...CHAT, rounds: 2 }, []).advance()
  table.chat(times(30, (n) => `fan${n}: banana`))
  t.has(table.advance().view.chatLeaders[0], { score: 9, roundScore: 9, tieCount: 30 })
  table.advance().chat(['fan1: b'])
  t.has(table.advance().view.chatLeaders, [
    { score: 10, roundScore: 1, tieCount: 1 },
    { score: 9, roundScore: 0, tieCount: 29 },
  ])
})

t.test('a member who has fewer points than a chatter wins nothing', async (t) => {
  const table = start(['Mia'])
  table.guess('Mia', 'b')
  table.wait()
  table.chat(['ann: banana'])
  table.advance('FINISHED')
  t.match(table.view.members, [{ score: 1, rank: 2, wins: 0 }])
  t.match(table.advance().view, { chatterCount: 0, hasChat: true }, 'a rematch starts afresh')
})

t.test('a batch that is repeated, late or sent in a pause changes nothing', async (t) => {
  const table = start()
  const { step } = table.room
  const lines = ['ann: x', 'ann: a', 'bo: n', 'cy: b', 'cy: potato']
  const isIgnored = (given) => {
    const before = table.room
    table.chat(lines, given)
    return table.room === before
  }
  table.chat(lines, { step })
  t.ok(isIgnored({ step }))
  table.wait()
  t.ok(isIgnored({ step }))
  t.ok(isIgnored({ roundId: 'earlier' }))
  table.pause()
  t.ok(isIgnored({}))
})

t.test(
  'a silent chat is away: it holds nothing up, and its next message is a comeback',
  async (t) => {
    const alone = start()
    alone.wait(2)
    t.match(alone.view, { isDeserted: true, deadline: null })
    alone.chat(['ann: hello'])
    t.match(alone.view, { isDeserted: false, deadline: String })

    const table = start(['Mia'])
    for (const letter of 'xy') {
      table.guess('Mia', letter)
      table.wait()
    }
    table.guess('Mia', 'z')
    t.equal(table.view.round.moves.length, 3)
  },
)

t.test('one member can set a word for the chat', async (t) => {
  const table = new Table({ ...CHAT, membersSetWords: true }, ['Mia']).advance()
  table.set('Mia', 'kiwi')
  table.chat(['ann: kiwi'])
  table.wait()
  t.same(leaders(table), ['1 ann 7'])
})

t.test('at the limit, those with no vote and fewest points make way', async (t) => {
  const limit = LIMITS.chattersPerRoom
  const table = start()
  table.chat(['ann: a', 'bo: a', 'cy: x'])
  table.wait()
  table.chat(times(limit - 2, (n) => `new${n}: n`))
  t.match(table.view, { chatterCount: limit, round: { votedCount: limit - 2 } })
  t.same(leaders(table), ['1 ann 3', '1 bo 3'])
  table.chat(times(5, (n) => `late${n}: n`))
  t.match(table.view, { chatterCount: limit, round: { votedCount: limit } })
})

t.test('a vote that was read as the clock ran out still counts', async (t) => {
  let time = Date.now()
  const { client, database } = await startApp(t, { now: () => time })
  const room = await openRoom(client(), CHAT)
  const { round, step, deadline } = await room.advance()

  time = Date.parse(deadline) + 1000
  t.same(await roomsDueBy(database, time, 1), [])
  const messages = [{ senderId: 'ann', name: 'Ann', text: 'g' }]
  await mutate(room.host, 'relayChat', { roomId: room.id, roundId: round.id, step, messages })
  time += 500
  await until(async () => (await room.read()).step > step)
  t.equal((await room.read()).round.puzzle.board, '---g------g')
})

for (const { name, options, newAddress } of DATABASES) {
  t.test(`relayChat on ${name}`, options, async (t) => {
    const address = await newAddress()
    const database = await openDatabase(address)
    const first = await startApp(t, { database })
    const author = first.client()
    await author.signUp()
    const { shareList } = await author.ask(
      'mutation { shareList(name: "Fruit", text: "banana") { sharedList { wordList { id } } } }',
    )
    const room = await openRoom(author, {
      style: 'VOTE',
      stepSeconds: 0,
      wordListId: shareList.sharedList.wordList.id,
    })
    const guest = await room.join(first.client(), 'Mia')
    const { round, step } = await room.advance()
    const relay = async (client, messages) =>
      (await mutate(client, 'relayChat', { roomId: room.id, roundId: round.id, messages })).room
    const says = (senderId, name, text = 'e') => ({ senderId, name, text })

    await t.rejects(relay(room.host, []), { reason: 'NO_CHAT' })
    await room.update({ hasChat: true })
    await t.rejects(relay(guest.client, []), { reason: 'NOT_THE_HOST' })
    await t.rejects(
      relay(
        room.host,
        times(1001, (n) => says(`${n}`, 'Ann')),
      ),
      { reason: 'TOO_MANY_VALUES' },
    )
    const names = ['shit', `\0\u202E${'W'.repeat(900)}`, 'Ann', 'Ann']
    const vote = (client, text) =>
      relay(
        client,
        names.map((each, n) => says(`${n}`, each, text)),
      )
    await vote(room.host, 'e')

    // Only PostgreSQL has two servers at once.
    const second =
      name === 'SQLite' ? first : await startApp(t, { database: await openDatabase(address) })
    const host = Object.assign(second.client(), { token: room.host.token })
    const batches = times(6, (batch) => times(50, (n) => says(`${batch}.${n}`, 'Bo', 'q')))
    await Promise.all(
      [...batches, ...batches].map((batch, n) => relay(n % 2 ? host : room.host, batch)),
    )
    t.same((await relay(host, [])).round.votes, [
      { letter: 'q', count: 300 },
      { letter: 'e', count: 4 },
    ])

    await vote(host, 'banana')
    const latest = (await mutate(host, 'advanceRoom', { roomId: room.id, step })).room
    t.equal(latest.round.moves[0].chatter.name, null)
    t.same(
      latest.chatLeaders.map((each) => each.name),
      [null, 'W'.repeat(40), 'Ann', 'Ann'],
    )
    t.equal(
      (await relay(host, [says('2', '', '')])).chatLeaders[2].name,
      null,
      'an empty name hides',
    )
  })
}
