import t from 'tap'
import { monthFrom, weeksOf } from '../account/calendar.js'
import { standingOf } from '../daily/standing.js'

const won = (used: number) => ({ status: 'WON', maxAttempts: 10, attemptsLeft: 10 - used }) as const

t.test('a place shows once five have finished, and equals share it', async (t) => {
  t.equal(standingOf(won(0), { winsByAttemptsUsed: [1, 2], losses: 1 }), null)
  const results = { winsByAttemptsUsed: [1, 2, 1], losses: 1 }
  t.same(
    [0, 1, 2].map((used) => standingOf(won(used), results).place),
    [1, 2, 4],
  )
  t.same(standingOf({ ...won(0), status: 'LOST' }, results), {
    players: 5,
    winners: 4,
    used: null,
    place: 5,
  })
})

t.test('a month is whole weeks, and a win in any language wins its day', async (t) => {
  t.same([monthFrom('2026-03-31', -1), monthFrom('2026-01-15', -1)], ['2026-02-01', '2025-12-01'])
  const games = [
    { date: '2026-02-02', status: 'LOST' },
    { date: '2026-02-02', status: 'WON' },
    { date: '2026-02-03', status: 'LOST' },
    { date: '2026-02-04', status: 'ABANDONED' },
  ]
  const weeks = weeksOf('2026-02-01', 1, games)
  t.same(
    weeks.map(([monday]) => monday.date),
    ['2026-01-26', '2026-02-02', '2026-02-09', '2026-02-16', '2026-02-23'],
  )
  t.same(
    weeks[1].slice(0, 3).map(({ game }) => game?.status),
    ['WON', 'LOST', undefined],
  )
  t.equal(weeksOf('2026-02-01', 0, []).length, 4, 'from Sunday, this one fills four exactly')
  t.equal(weeksOf('2026-03-01', 1, []).length, 6)
})
