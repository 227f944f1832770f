import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { DAY_MS, HOUR_MS } from '../../rules/calendar.js'
import { giveUp } from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import * as rules from '../../rules/practice.js'
import { gameOf, holds, play } from './support.js'

const succeed = (progress, now) =>
  rules.afterSpelling(rules.afterGame(progress, true, now), true, now)

t.test('a word is missed if it is lost, or nearly spelt', async (t) => {
  const isMissed = (...texts) => rules.isMissed(play(gameOf('necessary'), ...texts))
  t.ok(rules.isMissed(giveUp(gameOf('necessary'))))
  t.ok(isMissed('neccessary', 'necessary'))
  t.ok(isMissed('neccesary', 'necessary'))
  t.notOk(isMissed('neccesery', 'necessary'), 'three letters off is another word')
  t.notOk(isMissed('x', 'necessary'))
  t.notOk(isMissed('neccessary'), 'not before the end')
  t.notOk(rules.isMissed(play(gameOf('été', 'fr'), 'ete')), 'a guess needs no accents')
})

t.test('a spelling needs its accents, and not its capitals', async (t) => {
  for (const [language, word, right, wrong] of [
    ['el', 'λόγος', ['ΛΌΓΟΣ', ' Λόγος ', 'λο\u0301γος'], ['λογος', 'λογός', 'λόγοσ']],
    ['fr', "aujourd'hui", ['Aujourd’hui', 'aujourd´hui.'], ['aujourdhui']],
    ['en', 'ice cream', ['ICE  cream'], ['icecream', 'ice-cream']],
    ['de', 'straße', ['Straße', 'STRAẞE'], ['strasse']],
    ['tr', 'ılık', ['ILIK'], ['ilik']],
  ]) {
    const judge = (text) => rules.isSpeltRight(text, word, languageOf(language))
    t.same([...right, ...wrong].filter(judge), right)
  }
})

t.test('a word waits 20 hours, 3 days and 7 days, and is then learnt', async (t) => {
  let progress = rules.afterMiss(null, 0)
  const waits = []
  while (progress.dueAt !== null) {
    const now = progress.dueAt + 5
    progress = succeed(progress, now)
    waits.push(progress.dueAt && progress.dueAt - now)
  }
  t.same(waits, [20 * HOUR_MS, 3 * DAY_MS, 7 * DAY_MS, null])
})

const events = fc.array(
  fc.tuple(
    fc.constantFrom('miss', 'win', 'win', 'loss', 'right', 'right', 'wrong'),
    fc.nat(DAY_MS),
  ),
  { maxLength: 40, size: 'max' },
)

holds(
  'whatever happens, a word is learnt or falls due within a week, and four successes learn it',
  fc.property(events, (happenings) => {
    let now = 0
    let progress = rules.afterMiss(null, now)
    for (const [event, pause] of happenings) {
      now += pause
      const before = progress
      if (event === 'miss') progress = rules.afterMiss(before, now)
      else if (event === 'right' || event === 'wrong') {
        progress = rules.afterSpelling(before, event === 'right', now)
        assert.deepEqual(rules.afterSpelling(progress, true, now), progress, 'one try counts')
      } else if (before.dueAt !== null) {
        now = Math.max(now, before.dueAt)
        progress = rules.afterGame(before, event === 'win', now)
      }
      assert.equal(progress.dueAt === null, progress.stage === rules.LEARNT)
      assert.ok((progress.dueAt ?? now) <= now + 7 * DAY_MS)
      assert.ok(progress.stage <= before.stage || event === 'right')
    }
    for (let left = rules.LEARNT - progress.stage; left > 0; left--) {
      assert.notEqual(progress.dueAt, null)
      progress = succeed(progress, progress.dueAt)
    }
    assert.equal(progress.dueAt, null)
  }),
)
