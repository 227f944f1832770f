import tap from 'tap'
import { formatDue, isLate, stageOf } from '../classes/homework.js'
import { gridRows } from '../classes/progress/grid-rows.js'
import { linesOf, namesIn, repeatedNames } from '../classes/register/register.js'
import { applyChanges, countFinished, readClass, standingOf } from '../classes/school-class.js'
import { localDate } from '../game/daily.js'
import { loadEnglish } from './support/texts.js'

loadEnglish()

const standing = (version: number, progress: number, isRemoved = false) => ({
  playerId: '0',
  ...{ version, progress, isRemoved, wins: progress, misspelt: 0 },
})

const classOf = (...names: string[]) =>
  readClass({
    id: 'c',
    name: '3b',
    pupils: names.map((name, index) => ({ id: String(index), name })),
    assignments: ['new', 'old'].map((id) => ({
      ...{ resultsId: id, dueOn: null, wordList: { id, name: id, size: 2 } },
      standings: id === 'old' ? [standing(5, 1)] : [],
    })),
  })

tap.test('a register is read as it is pasted', async (t) => {
  const text = '\r\nAda\tLovelace\r\n  \r\nZoe\u0308\rada  lovelace\n\n'
  t.equal(linesOf(text)[3], 'Zoe\u0308', 'blank lines keep their numbers')
  t.same(namesIn(text), ['Ada Lovelace', 'Zoë', 'ada lovelace'])
  t.same(repeatedNames(namesIn(text), ['Zoë', 'Ben', 'Ben']), ['Zoë', 'ada lovelace'])
})

tap.test("a CSV file's quotation marks are no part of a name", async (t) => {
  const pasted = ['"Smith, Ada"', '"Li"\t"Bo" ', '"Jo ""JJ"" Day"', '""', '"Max" Roe', 'Al "Ace"']
  t.same(linesOf(pasted.join('\r\n')), [
    'Smith, Ada',
    'Li\tBo ',
    'Jo "JJ" Day',
    '',
    '"Max" Roe',
    'Al "Ace"',
  ])
})

tap.test('a cell keeps its newest standing, in whatever order they come', async (t) => {
  const schoolClass = classOf('Ada')
  const old = schoolClass.assignments[1]
  const send = (...standings) =>
    applyChanges(
      schoolClass,
      standings.map((standing) => ({ wordListId: 'old', standing })),
    )
  send(standing(7, 2), standing(6, 1))
  t.equal(countFinished(old, schoolClass.pupils), 1)
  send(standing(9, 2, true), standing(8, 2))
  t.equal(standingOf(old, '0'), undefined)
})

tap.test('a sheet has the oldest list first, and blanks for not begun', async (t) => {
  const [header, ...rows] = gridRows(classOf('Ada', 'Ben'))
  t.same(header.slice(0, 2), ['Pupil', 'old: guessed (of 2)'])
  t.strictSame(rows, [
    ['Ada', 1, 1, 0, null, null, null],
    ['Ben', ...Array(6).fill(null)],
  ])
})

tap.test('a list is late only after its day has ended where the device is', async (t) => {
  const { TZ } = process.env
  t.teardown(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)))
  process.env.TZ = 'America/Los_Angeles'
  const homework = { dueOn: '2027-01-08', wordList: { size: 2 } }
  const isLateAt = (moment: string, progress: number) =>
    isLate(homework, stageOf(homework, { progress }), localDate(new Date(moment)))
  t.notOk(isLateAt('2027-01-09T07:59Z', 1))
  t.ok(isLateAt('2027-01-09T08:00Z', 1))
  t.notOk(isLateAt('2027-01-09T08:00Z', 2))
  t.match(formatDue(homework.dueOn), /^Fri,? 8 Jan$/)
})
