import t from 'tap'
import { Table } from './support.js'

const THREE = ['Ann', 'Bo', 'Cy']
const start = (options: object, names = THREE) => new Table(options, names).advance()

function startWithFig(options: object = {}, names = THREE) {
  const table = start({ membersSetWords: true, ...options }, names)
  table.set('Ann', 'fig')
  return table
}

t.test('a setter earns what the word cost, once', async (t) => {
  const table = startWithFig({ maxAttempts: 2 })
  table.guess('Bo', 'x')
  table.guess('Cy', 'y')
  t.same(table.advance('FINISHED').each('score'), [2, 0, 0])

  const race = startWithFig({ style: 'RACE' }, [...THREE, 'Di'])
  for (const letter of 'xyz') race.guess('Bo', letter)
  race.guess('Cy', 'f')
  race.wait()
  t.equal(race.each('score')[0], 2, 'the mean of those who raced, rounded')
})

/** Who sets each word, if `meddle` is called as the first is set. */
function settersOf(rounds: number | null, meddle) {
  const table = startWithFig({ rounds })
  meddle(table)
  const setters = ['Ann']
  while (table.advance('REVEAL').advance().view.phase !== 'FINISHED') {
    setters.push(table.view.round.setter?.name ?? 'list')
  }
  return setters.join(' ')
}

t.test('those who stay set equally often', async (t) => {
  const leaving = (name) => (table) => table.leave(name)
  t.equal(settersOf(null, leaving('Bo')), 'Ann Cy')
  t.equal(settersOf(null, leaving('Ann')), 'Ann Bo Cy')
  t.equal(settersOf(6, leaving('Cy')), 'Ann Bo Ann Bo')
  t.equal(settersOf(6, leaving('Ann')), 'Ann Bo Cy Bo Cy')
  function boGoesAway(table) {
    for (const letter of 'xy') {
      table.wait()
      table.guess('Cy', letter)
    }
  }
  t.equal(settersOf(null, boGoesAway), 'Ann list Cy')
})

t.test('a setter who comes back under any name sits their word out', async (t) => {
  const table = startWithFig({ style: 'RACE' })
  table.leave('Ann')
  table.join('Nan', 'Ann')
  t.throws(() => table.guess('Nan', 'fig'), { reason: 'SETTER_CANNOT_GUESS' })
  for (const name of ['Bo', 'Cy']) table.guess(name, 'fig')
  t.same(table.advance().each('sitsOut'), [true, false, false])
})

t.test("a removed setter's word is taken down, whenever it shows", async (t) => {
  for (const style of ['TURNS', 'VOTE', 'RACE']) {
    for (const to of ['PLAYING', 'REVEAL', 'FINISHED']) {
      const table = startWithFig({ style })
      table.guess('Bo', 'f')
      table.advance(to).remove('Ann')
      t.has(table.view.round, { puzzle: null, word: null }, `${style} ${to}`)
      t.equal(table.own('Bo').puzzle, null)
      t.equal(table.advance().view.phase, to === 'FINISHED' ? 'LOBBY' : 'SETTING')
    }
  }
})

t.test("in a class's room, a setter cannot leave their word on the wall", async (t) => {
  const table = startWithFig({ keepsHost: true })
  table.leave('Ann')
  t.has(table.view, { phase: 'REVEAL', round: { puzzle: null } })
})

t.test('a right word is secret until the vote closes, and all who sent it score', async (t) => {
  const [right, wrong] = ['banana', 'papaya'].map((word) => {
    const table = start({ style: 'VOTE' })
    table.guess('Ann', word)
    return table
  })
  t.same(right.view, wrong.view)
  t.same([right.own('Ann').hasSolved, wrong.own('Ann').hasSolved], [true, false])
  t.equal(right.guess('Ann', 'banana'), 'REPEATED')
  t.throws(() => right.guess('Ann', 'a'), { reason: 'VOTE_SPENT' })
  right.guess('Bo', 'a')
  t.equal(right.guess('Cy', 'banana'), 'HIT')
  t.same(right.each('score'), [9, 0, 9])
  t.has(right.view.round.moves, [{ member: null, voteCount: 2, points: 9 }])

  wrong.guess('Bo', 'banana')
  t.same(wrong.advance('FINISHED').each('score'), [0, 9, 0], 'even if the host cuts it short')
})

t.test('anyone may try the word once out of turn, at the price of a turn', async (t) => {
  const table = start({ rounds: 2 })
  t.equal(table.guess('Bo', 'papaya'), 'MISS')
  t.has(table.view.round, { guesser: { name: 'Ann' }, puzzle: { attemptsLeft: 6 } })
  t.equal(table.guess('Bo', 'papaya'), 'REPEATED')
  t.throws(() => table.guess('Bo', 'banana'), { reason: 'ANOTHER_MEMBERS_TURN' })
  table.guess('Ann', 'x')
  t.equal(table.turn, 'Cy')
  table.guess('Cy', 'y')
  table.guess('Ann', 'z')
  t.equal(table.guess('Cy', 'banana'), 'HIT')
  t.same(table.each('score'), [0, 0, 9])
  t.equal(table.advance().turn, 'Bo', 'whose turn was cut short')
})

t.test('a short list makes a short match, with no repeats', async (t) => {
  const table = new Table({}, ['Ann'], ['cat', 'dog', 'hen'])
  t.equal(table.view.rounds, 3)
  for (const length of [2, 3, 1, 3, 2, 3]) {
    const words = new Set([table.advance().advance('REVEAL').view.round.word])
    for (let n = 1; n < length; n++) words.add(table.advance().advance('REVEAL').view.round.word)
    t.equal(words.size, length)
    table.advance('FINISHED').advance()
  }
  t.equal(start({ rounds: 4 }).view.rounds, 4)
})

t.test('rematches count the matches won, ties too', async (t) => {
  const table = start({ style: 'VOTE' })
  for (const solvers of [['Ann'], ['Ann', 'Bo'], []]) {
    for (const name of solvers) table.guess(name, 'banana')
    table.advance('FINISHED').advance().advance()
  }
  t.same(table.each('wins'), [2, 1, 0])
})
