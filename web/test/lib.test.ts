import fc from 'fast-check'
import t from 'tap'
import { localDate, spellDate, untilMidnight } from '../game/daily.js'
import { newest } from '../game/game.js'
import { warningFor } from '../game/letters.js'
import { typedLetter } from '../game/composables/useTyping.js'
import { originForOthers } from '../ui/useShareOrigin.js'
import { gallows } from '../game/picture/gallows.js'
import { strokesDrawn } from '../game/picture/picture.js'
import { snowman } from '../game/picture/snowman.js'
import { formatChance } from '../locales/i18n.js'
import { loadEnglish } from './support/texts.js'

loadEnglish()

const keys = [...'abcdefghijklmnopqrsßtuvwxyz'].map((letter) => ({
  letter,
  variants: letter === 'a' ? ['ä'] : [],
  spelledOut: letter === 'ß' ? 'ss' : null,
  variantsSpelledOut: letter === 'a' ? ['ae'] : [],
}))

const gameOf = (word: string, tried: string[]) => ({
  wordList: { language: 'de' },
  keys,
  digraphs: [],
  guesses: tried.map((text) => ({ text })),
  board: word.replace(/\S/g, (letter) => (tried.includes(letter) ? letter : '-')),
})

t.test('every miss draws, and only the last completes the picture', async (t) => {
  for (const picture of [gallows, snowman]) {
    for (let attempts = 1; attempts <= 26; attempts++) {
      const drawn = Array.from({ length: attempts + 1 }, (_, used) =>
        strokesDrawn(picture, used, attempts),
      )
      t.same(
        drawn,
        [...new Set(drawn)].sort((a, b) => a - b),
      )
      t.same([drawn[0], drawn.at(-1)], [0, picture.parts.flat().length])
    }
  }
})

t.test('a whole-word guess is warned of only if it is sure to waste an attempt', async (t) => {
  const rows = [
    ['straße', ['t'], 'STRASSE', null],
    ['straße', ['ß', 's'], 'strasse', null],
    ['ice cream', ['c'], 'ice-cream!', null],
    ['bar', ['a'], 'Bär', null],
    ['bar', [], 'baer', null],
    ['bar', ['a'], 'baer', null],
    ['bar', [], 'b', null],
    ['bar', [], 'да', null],
    ['bar', ['bars'], 'bars', null],
    ['bar', [], 'bars', /4 letters, but the word has 3/],
    ['bar', ['a'], 'bor', /does not fit/],
    ['bar', ['a'], 'baa', /does not fit/],
    ['bar', ['t'], 'bat', /does not fit/],
  ] as const
  for (const [word, tried, guess, warning] of rows) {
    t.match(warningFor(guess, gameOf(word, [...tried])), warning, `${guess} for ${word}`)
  }

  const letter = fc.constantFrom(...'abersß')
  const neverWarned = fc.property(
    fc.array(letter, { minLength: 2 }),
    fc.array(letter),
    (letters, tried) => {
      const word = letters.join('')
      return warningFor(word.toUpperCase(), gameOf(word, tried)) === null
    },
  )
  t.doesNotThrow(() => fc.assert(neverWarned, { numRuns: 500 }), 'the right word never is')
})

t.test('Option types letters on a Mac; elsewhere Alt makes a shortcut', async (t) => {
  const withAlt = (key: string) => ({
    key,
    altKey: true,
    ctrlKey: false,
    metaKey: false,
    getModifierState: () => false,
  })
  t.equal(typedLetter(withAlt('ß'), true), 'ß')
  t.equal(typedLetter(withAlt('s'), true), null)
  t.equal(typedLetter(withAlt('ф'), false), null)
})

t.test('a late reply never turns the board or the score back', async (t) => {
  const game = (id: string, version: number, wins: number) => ({
    id,
    version,
    startedAt: id,
    player: { id: 'p', stats: { wins, losses: 0 } },
  })
  t.same(newest(game('a', 3, 1), game('a', 2, 0), true), game('a', 3, 1))
  t.same(newest(game('b', 1, 1), game('a', 9, 0), true), game('b', 1, 1))
  t.same(newest(game('a', 9, 0), game('b', 1, 1), true), game('b', 1, 1))
  t.same(newest(game('a', 9, 0), game('b', 1, 1), false), game('a', 9, 1))
})

t.test('the daily word follows the player’s own calendar', async (t) => {
  const rows = [
    ['Pacific/Auckland', '2026-12-25T20:00:00Z', '2026-12-26', '15:00:00'],
    ['America/Los_Angeles', '2026-12-25T20:00:00Z', '2026-12-25', '12:00:00'],
    ['America/Los_Angeles', '2027-01-01T07:59:59.500Z', '2026-12-31', '00:00:01'],
    ['America/Los_Angeles', '2027-01-01T08:00:00Z', '2027-01-01', '24:00:00'],
    // The clocks go forward, then back; in Santiago they skip midnight itself.
    ['America/Los_Angeles', '2026-03-08T08:00:00Z', '2026-03-08', '23:00:00'],
    ['America/Los_Angeles', '2026-11-01T07:00:00Z', '2026-11-01', '25:00:00'],
    ['Pacific/Auckland', '2026-09-26T12:00:00Z', '2026-09-27', '23:00:00'],
    ['America/Santiago', '2022-09-11T03:30:00Z', '2022-09-10', '00:30:00'],
  ]
  const { TZ } = process.env
  t.teardown(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)))
  for (const [zone, moment, date, wait] of rows) {
    process.env.TZ = zone
    const now = new Date(moment)
    t.same(
      [localDate(now), untilMidnight(now), spellDate('2026-12-25')],
      [date, wait, '25 Dec'],
      `${zone} at ${moment}`,
    )
  }
})

t.test('a link for others never points at this computer', async (t) => {
  const network = 'http://192.0.2.7:3000'
  const from = (here: string, networkUrl: string | null, publicUrl: string | null = null) =>
    originForOthers({ publicUrl, networkUrl }, new URL(here))
  for (const host of ['localhost', 'game.localhost', '127.0.0.1', '0.0.0.0', '[::1]']) {
    t.equal(from(`http://${host}:3000`, null), null)
    t.equal(from(`http://${host}:3000`, `${network}/`), network)
  }
  t.equal(from('http://school.test:3000/stats', network), 'http://school.test:3000')
  t.equal(from('http://school.test', network, 'https://hangman.test/'), 'https://hangman.test')
})

t.test('a chance reads 0% or 100% only when it is', async (t) => {
  t.same([0, 0.001, 0.5, 0.999, 1].map(formatChance), ['0%', '1%', '50%', '99%', '100%'])
})
