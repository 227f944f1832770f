import assert from 'node:assert/strict'
import fc from 'fast-check'
import { languageOf } from '../../rules/language.js'
import { candidateMaker } from '../../rules/solver/candidates.js'
import { parseGuess } from '../../rules/parsed-guess.js'
import { levelsOf, rankByDifficulty } from '../../rules/solver/difficulty.js'
import { guessAgainstEvil } from '../../rules/solver/evil.js'
import { reviewGame } from '../../rules/solver/review.js'
import { solveAll } from '../../rules/solver/solver.js'
import {
  boardOf,
  answerOf,
  candidatesOf,
  ENGLISH,
  finish,
  fitting,
  gameOf,
  holds,
  play,
  typedGuesses,
  wordList,
} from './support.js'

const listAndWord = fc
  .tuple(wordList, fc.nat())
  .map(([words, n]) => ({ words, secret: words[n % words.length] }))

function likeliest(words: string[], tried: string[]) {
  const counted = ENGLISH.alphabet
    .filter((letter) => !tried.includes(letter))
    .map((letter) => ({ letter, hits: words.filter((word) => word.includes(letter)).length }))
  return counted.reduce((best, next) => (next.hits > best.hits ? next : best))
}

function bruteMisses(words: string[], secret: string) {
  const tried = []
  while (![...secret].every((letter) => tried.includes(letter))) {
    tried.push(likeliest(fitting(words, secret, tried), tried).letter)
  }
  return tried.filter((letter) => !secret.includes(letter)).length
}

holds(
  'evil mode keeps the largest family, prefers a miss, and never lies',
  fc.property(listAndWord, typedGuesses, fc.nat(), ({ words, secret }, texts, luck) => {
    const start = gameOf(secret, 'en', { mode: 'EVIL', maxAttempts: 6 })
    const told = []
    let game = start
    for (const text of new Set(texts)) {
      if (game.status !== 'IN_PROGRESS') break
      const sent = told.map((each) => each.text)
      const answers = fitting(words, game.secret.word, sent).map((word) => answerOf(word, text))
      const sizeOf = (answer) => answers.filter((each) => each === answer).length

      const attempt = parseGuess(text, ENGLISH)
      game = finish(guessAgainstEvil(game, attempt, candidatesOf(words), (bound) => luck % bound))
      const given = answerOf(game.secret.word, text)
      assert.equal(sizeOf(given), Math.max(...answers.map(sizeOf)))
      if (sizeOf('miss') === sizeOf(given)) assert.equal(given, 'miss')
      told.push({ text, board: boardOf(game), guesses: game.guesses })
    }

    assert(words.includes(game.secret.word))
    let honest = gameOf(game.secret.word, 'en', { maxAttempts: 6 })
    assert.equal(boardOf(honest), boardOf(start))
    for (const { text, board, guesses } of told) {
      honest = play(honest, text)
      assert.deepEqual([boardOf(honest), honest.guesses], [board, guesses])
    }
  }),
)

holds(
  'the review agrees with a brute-force count',
  fc.property(listAndWord, typedGuesses, ({ words, secret }, texts) => {
    const { guesses } = texts.reduce(
      (game, text) => (game.status === 'IN_PROGRESS' ? play(game, text) : game),
      gameOf(secret),
    )
    const steps = guesses.map((guess, index) => {
      const before = guesses.slice(0, index).map(({ text }) => text)
      const left = fitting(words, secret, before)
      const hits = left.filter((word) => answerOf(word, guess.text) !== 'miss')
      const best = likeliest(left, before)
      return {
        guess,
        candidates: left.length,
        hitChance: hits.length / left.length,
        bestLetter: best.letter,
        bestChance: best.hits / left.length,
      }
    })
    assert.deepEqual(finish(reviewGame(secret, guesses, candidatesOf(words), ENGLISH)), {
      steps,
      solverMisses: bruteMisses(words, secret),
    })
  }),
)

holds(
  'solving a whole list gives what solving each word would',
  fc.property(wordList, (words) => {
    const misses = new Map()
    finish(solveAll(candidatesOf(words), ENGLISH, ({ word }, count) => misses.set(word, count)))
    assert.deepEqual(misses, new Map(words.map((word) => [word, bruteMisses(words, word)])))
  }),
)

holds(
  'the levels share out a list, and rise in misses plus obscurity',
  fc.property(wordList, (words) => {
    const obscurity = (word) => (word.startsWith('a') ? 2 : 0)
    const { EASY, MEDIUM, HARD } = levelsOf(
      finish(rankByDifficulty(candidatesOf(words), ENGLISH, obscurity)),
    )
    assert([EASY, MEDIUM, HARD].every((level) => level.length > 0))

    const ranked = [...EASY, ...MEDIUM, ...HARD].map(({ word }) => word)
    assert.deepEqual(new Set(ranked), new Set(words))
    const hardness = ranked.map((word) => bruteMisses(words, word) + obscurity(word))
    assert.deepEqual(
      hardness,
      hardness.toSorted((one, other) => one - other),
    )
  }),
)

holds(
  'letters past the 32nd are solved, rated and reviewed like the first',
  fc.property(listAndWord, ({ words, secret }) => {
    const hungarian = languageOf('hu')
    function resultsWith(letters: string[]) {
      const respell = (word) => word.replace(/./g, (letter) => letters['abcde'.indexOf(letter)])
      const list = words.map((word) => candidateMaker(hungarian)({ word: respell(word) }))
      const levels = Object.values(levelsOf(finish(rankByDifficulty(list, hungarian, () => 0))))
      const { guesses } = play(gameOf(respell(secret), 'hu'), letters[3])
      const { steps, solverMisses } = finish(reviewGame(respell(secret), guesses, list, hungarian))
      return {
        levels: levels.map((level) => level.map((candidate) => list.indexOf(candidate))),
        step: [steps[0].hitChance, letters.indexOf(steps[0].bestLetter)],
        solverMisses,
      }
    }
    const first = resultsWith(hungarian.alphabet.slice(0, 5))
    // The first and the 33rd would share a bit in one integer.
    assert.deepEqual(resultsWith([0, 1, 31, 32, 33].map((n) => hungarian.alphabet[n])), first)
  }),
)
