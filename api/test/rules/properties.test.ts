import assert from 'node:assert/strict'
import fc from 'fast-check'
import { pickFresh } from '../../rules/chance.js'
import { attemptsLeft } from '../../rules/puzzle.js'
import { LANGUAGES } from '../../rules/language.js'
import { dailyRunOf, extendDailyRun } from '../../rules/daily-run.js'
import { Refusal } from '../../rules/refusal.js'
import { readWordText } from '../reading/support.js'
import { boardOf, gameOf, holds, play, typedGuesses, word } from './support.js'

holds(
  'a game follows a plain model of the rules',
  fc.property(word, typedGuesses, fc.integer({ min: 1, max: 6 }), (secret, texts, maxAttempts) => {
    let game = gameOf(secret, 'en', { maxAttempts })
    const sent = new Set()
    for (const text of texts) {
      if (game.status !== 'IN_PROGRESS') break
      game = play(game, text)
      sent.add(text)

      const isHit = (each) => (each.length === 1 ? secret.includes(each) : each === secret)
      const left = maxAttempts - [...sent].filter((each) => !isHit(each)).length
      const board = sent.has(secret) ? secret : secret.replace(/./g, (c) => (sent.has(c) ? c : '-'))
      assert.equal(boardOf(game), board)
      assert.equal(attemptsLeft(game), left)
      assert.equal(game.status, board === secret ? 'WON' : left === 0 ? 'LOST' : 'IN_PROGRESS')
      assert.equal(game.version, 1 + sent.size)
      assert.equal(play(game, text.toUpperCase()), game)
    }
  }),
)

holds(
  'any text is a guess or a refusal',
  fc.property(fc.constantFrom(...LANGUAGES), fc.string({ unit: 'binary' }), ({ code }, text) => {
    try {
      assert.equal(play(gameOf('ab', code), text).guesses.length, 1)
    } catch (error) {
      assert(error instanceof Refusal && error.code === 'INVALID_GUESS', error)
    }
  }),
)

for (const language of LANGUAGES) {
  const letters = [...language.keyOf.keys()]
  const unit = fc.constantFrom(...letters, ...letters.join('').toUpperCase(), ..." -'.7")
  holds(
    `every ${language.name} word that is accepted can be won`,
    fc.property(fc.string({ unit, minLength: 2 }), (text) => {
      for (const entry of readWordText(text, { language }).entries) {
        const start = gameOf(entry, language.code)
        assert.equal(play(start, entry.word).status, 'WON')
        assert.equal(play(start, entry.word.toLocaleUpperCase(language.code)).status, 'WON')

        const keys = [...entry.word].flatMap((character) => language.keyOf.get(character) ?? [])
        assert.equal(play(start, ...keys).status, 'WON')
      }
    }),
  )
}

holds(
  'no word comes again until the list is used up, or has left the memory',
  fc.property(fc.integer({ min: 1, max: 50 }), fc.infiniteStream(fc.nat()), (size, numbers) => {
    const memory = 20
    const entries = Array.from({ length: size }, (_, n) => ({ word: `word ${n}` }))
    // The count keeps a stream of zeros from drawing the same word for ever.
    let draws = 0
    const random = (bound) => (numbers.next().value + draws++) % bound
    const met = []
    while (met.length < 150) {
      const picked = pickFresh(entries, met.slice(0, memory), memory, random).word
      const barred = size > memory ? memory : Math.max(met.length % size, size > 1 ? 1 : 0)
      assert(!met.slice(0, barred).includes(picked))
      met.unshift(picked)
    }
  }),
)

holds(
  'a daily run that is extended is the run counted afresh',
  fc.property(
    fc.array(fc.record({ day: fc.integer({ min: 10, max: 16 }), isWon: fc.boolean() }), {
      maxLength: 20,
      size: 'max',
    }),
    fc.boolean(),
    (days, isInOrder) => {
      if (isInOrder) days.sort((one, other) => one.day - other.day)
      const results = days.map(({ day, isWon }) => ({ date: `2026-03-${day}`, isWon }))
      let run = null
      for (const [index, result] of results.entries()) {
        const counted = dailyRunOf(results.slice(0, index + 1))
        const extended = extendDailyRun(run, result)
        assert(extended || !isInOrder, 'dates played in order never need the history')
        run = extended ?? counted
        assert.deepEqual([run.length, run.lastDate], [counted.length, counted.lastDate])
      }
    },
  ),
)
