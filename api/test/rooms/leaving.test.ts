import t from 'tap'
import { Table } from './support.js'

const FRIENDS = ['host', 'Bo', 'Cy']
const start = (options: object, names = FRIENDS) =>
  new Table({ rounds: 2, ...options }, names).advance()
const advanceAs = (table: Table, name: string, to = null) => table.advance(to, undefined, name)

t.test('hosting passes on while a host who plays is gone, and comes back', async (t) => {
  const table = start({ stepSeconds: 0 })
  t.throws(() => advanceAs(table, 'Bo'), { reason: 'NOT_THE_HOST' })
  table.leave('host')
  t.equal(table.view.standIn.name, 'Bo')
  t.throws(() => advanceAs(table, 'Cy'), { reason: 'NOT_THE_HOST' })
  table.leave('Bo')
  advanceAs(table, 'Cy', 'FINISHED')
  t.has(advanceAs(advanceAs(table, 'Cy'), 'Cy').view, { phase: 'PLAYING', standIn: { name: 'Cy' } })
  table.join('host')
  t.equal(table.view.standIn, null)
})

t.test('hosting never passes from one who only runs the room', async (t) => {
  const teacher = new Table({}, ['Bo'])
  teacher.send({ kind: 'ADD_AUDIENCE', playerId: 'host', name: 'Class' })
  teacher.advance().remove('Class')
  const keeper = start({ keepsHost: true })
  keeper.leave('host')
  const thoughtBetter = new Table({}, FRIENDS)
  thoughtBetter.leave('host')
  for (const table of [teacher, keeper, thoughtBetter.advance()]) {
    t.throws(() => advanceAs(table, 'Bo'), { reason: 'NOT_THE_HOST' })
    t.equal(table.advance('FINISHED').view.hurryAt, null)
  }
})

t.test('a member puts a clock on a step that has stood for a minute', async (t) => {
  const table = start({ stepSeconds: 0 })
  t.throws(() => table.hurry('Cy', 59_999), { reason: 'CANNOT_HURRY' })
  table.hurry('Cy', 1)
  table.hurry('Bo', 5000)
  table.join('Di')
  t.equal(table.room.deadline, 90_000)
  table.wait()
  t.has(table.view, { deadline: null, standIn: { name: 'Bo' }, round: { guesser: { name: 'Bo' } } })
})

t.test('a rematch does not wait for a host who has closed the tab', async (t) => {
  const table = start({}).advance('FINISHED')
  table.hurry('Bo')
  table.wait()
  t.has(table.view, { phase: 'FINISHED', deadline: null })
  t.equal(advanceAs(advanceAs(table, 'Bo'), 'Bo').turn, 'Bo')
})

t.test('a pause keeps the time left, and takes no move', async (t) => {
  const table = start({})
  table.now = 15_000
  t.throws(() => table.pause(true, 'Bo'), { reason: 'NOT_THE_HOST' })
  table.pause()
  table.now = 500_000
  table.pause()
  table.join('Di')
  table.send({ kind: 'DEADLINE', deadline: 20_000 })
  t.throws(() => table.guess('host', 'a'), { reason: 'ROOM_PAUSED' })
  table.pause(false)
  t.equal(table.room.deadline, 505_000)

  table.guess('host', 'a')
  table.pause()
  table.leave('Bo')
  table.pause(false)
  t.same([table.turn, table.room.deadline], ['Cy', 520_000])
})

t.test('a vote does not wait for one who is away', async (t) => {
  const table = start({ style: 'VOTE' }, ['Ann', 'Bo'])
  for (const letter of 'xy') {
    table.guess('Ann', letter)
    table.wait()
  }
  table.guess('Ann', 'a')
  t.equal(table.view.round.puzzle.board, '-a-a-a')
})

t.test('a rematch brings back whoever shares a device that is in use', async (t) => {
  const table = new Table({}, ['Ann', 'Bo'])
  table.join('Cy', 'Ann')
  table.advance()
  for (const letter of 'xy') {
    table.guess('Ann', letter)
    table.wait(2)
  }
  t.same(table.advance('FINISHED').advance().each('isAway'), [false, true, false])
})

t.test('a guess that names its step is played in no other', async (t) => {
  const table = start({}, ['Ann', 'Bo'])
  const { step } = table.room
  table.wait(2)
  t.throws(() => table.guess('Ann', 'a', undefined, step), { reason: 'STEP_ENDED' })
  t.equal(table.guess('Ann', 'a', undefined, step + 2), 'HIT')
  t.equal(table.guess('Ann', 'a', undefined, step + 2), 'REPEATED')
})

t.test('called-out letters pass the lock and a namesake, and stop the clock alone', async (t) => {
  const table = new Table({}, ['class'])
  table.update({ isLocked: true })
  for (const name of ['Class', 'Klass'])
    table.send({ kind: 'ADD_AUDIENCE', playerId: 'host', name })
  t.same(table.each('name'), ['class', 'Class 2'])
  t.not(table.advance().room.deadline, null)
  table.leave('class')
  t.has(table.view, { deadline: null, stepSeconds: 20 })
})
