import { PassThrough } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import t from 'tap'
import { Feed } from '../../live/feed.js'
import { Watch } from '../../live/watch.js'
import { inSlices, dropTurnsOf, turnOf } from '../../turns.js'
import { startApp } from '../support/app.js'
import { createList, wordOf } from '../support/lists.js'
import { times } from '../support/times.js'

/** Gives the number of the event loop's turn. */
function countTurns(t) {
  let turn = 0
  const count = () => (turn++, (next = setImmediate(count)))
  let next = setImmediate(count)
  t.teardown(() => clearImmediate(next))
  return () => turn
}

/** A clock that moves only as work is done. */
function workClock(t) {
  let now = 0
  t.capture(performance, 'now', () => now)
  return (milliseconds: number) => (now += milliseconds)
}

const mostAlike = (values: number[]) =>
  Math.max(...values.map((value) => values.filter((other) => other === value).length))

t.test('pieces of work share out the event loop, with their owners in turn', async (t) => {
  const [turn, work] = [countTurns(t), workClock(t)]
  const [greedy, modest] = [{}, {}]
  const done = []
  const piece = (owner) => turnOf(owner).then(() => (work(2), done.push({ owner, turn: turn() })))
  await Promise.all([...times(30, () => piece(greedy)), piece(modest)])
  t.equal(done[1].owner, modest)
  t.equal(mostAlike(done.map(({ turn }) => turn)), 3)
})

t.test(
  'an owner who asks again after each piece keeps up with one who has a long line',
  async (t) => {
    await nextTurn()
    workClock(t)
    const [greedy, modest] = [{}, {}]
    let order = ''
    const line = times(4, () => turnOf(greedy, () => (order += 'g')))
    for (let n = 0; n < 3; n++) await turnOf(modest, () => (order += 'm'))
    await Promise.all(line)
    t.equal(order, 'gmgmgmg')
    await t.rejects(
      turnOf(modest, () => JSON.parse('{')),
      SyntaxError,
    )
  },
)

t.test('work that is dropped does not run, and its owner can ask again', async (t) => {
  const [owner, other] = [{}, {}]
  const done = []
  void turnOf(owner, () => done.push('dropped'))
  const kept = turnOf(other, () => done.push('kept'))
  dropTurnsOf(owner)
  await Promise.all([kept, turnOf(owner, () => done.push('later'))])
  t.same(done, ['kept', 'later'])
})

t.test('long calculations take turns with each other, and with other work', async (t) => {
  // The last test's slice ends before the clock is replaced.
  await nextTurn()
  const [turn, work] = [countTurns(t), workClock(t)]
  const steps = []
  function* calculate(name: string) {
    for (let n = 0; n < 6; n++) yield (work(2), void steps.push({ name, turn: turn() }))
    return name
  }
  const calculations = ['a', 'b'].map((name) => inSlices(calculate(name)))
  await turnOf({}).then(() => steps.push({ name: '-' }))
  t.same(await Promise.all(calculations), ['a', 'b'])
  t.equal(steps.map(({ name }) => name).join(''), 'aaabbb-aaabbb')
  t.equal(mostAlike(steps.map(({ turn }) => turn)), 3)
})

t.test('a connection gets no turn while its reader is behind', async (t) => {
  const connection = new PassThrough({ highWaterMark: 10 })
  connection.write('x'.repeat(100))
  let hasTurn = false
  const waiting = turnOf(connection).then(() => (hasTurn = true))
  await turnOf({})
  await nextTurn()
  t.equal(hasTurn, false)
  connection.resume()
  t.equal(await waiting, true)
})

t.test('a query of many reads does not make them all at once', async (t) => {
  const { client, database } = await startApp(t)
  const player = client()
  await player.start()
  const [turn, work] = [countTurns(t), workClock(t)]
  const turns = []
  const all = database.all.bind(database)
  database.all = (...query) => (work(2), turns.push(turn()), all(...query))

  await player.ask(`{ ${times(100, (n) => `p${n}: myGames { __typename }`).join(' ')} }`)
  t.ok(turns.length >= 100)
  t.ok(mostAlike(turns) <= 12, `${mostAlike(turns)} reads in one turn`)
})

t.test('an answer that is large enough to wait for a turn arrives whole', async (t) => {
  const author = (await startApp(t)).client()
  await author.signUp()
  const entries = times(1000, (n) => ({ word: wordOf(n), clue: `é🙂${'.'.repeat(290)}` }))
  const { wordsAndClues } = await createList(author, { entries })
  t.same(
    wordsAndClues.map(({ word, clue }) => ({ word, clue })),
    entries,
  )
})

t.test('watchers that never read cannot together fill the memory', async (t) => {
  const feed = new Feed()
  const target = { topic: 'topic', read: async () => [] }
  const watches = times(2000, () => new Watch(feed, target))
  await nextTurn()
  let most = 0
  for (let n = 0; n < 600; n++) {
    feed.publish(['topic'], () => ({ id: String(n), version: 1 }))
    most = Math.max(most, feed.unreadCount)
  }
  t.ok(most <= 1_000_000)
  t.ok(feed.watcherCount < 2000)
  const firsts = await Promise.all(watches.map(async (watch) => (await watch.next()).value))
  const refusals = firsts.filter((first) => first instanceof Error)
  t.equal(refusals.length, 2000 - feed.watcherCount)
  t.match(
    refusals[0],
    { message: /fell 20 games/, values: { limit: 20 } },
    'the limit that applied',
  )
  for (const watch of watches) await watch.return()
  t.equal(feed.unreadCount, 0)
})
