import fc from 'fast-check'
import t from 'tap'
import { parseGuess } from '../../rules/parsed-guess.js'
import { candidateMaker } from '../../rules/solver/candidates.js'
import type { Entry } from '../../rules/entry.js'
import { guess, newGame, type Game, type Setup } from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import * as puzzles from '../../rules/puzzle.js'
import type { Pausable } from '../../rules/solver/pausable.js'

export const holds = (name: string, property) =>
  t.doesNotThrow(() => fc.assert(property, { numRuns: 300 }), name)

export const ENGLISH = languageOf('en')

export function gameOf(word: string | Entry, language = 'en', setup: Partial<Setup> = {}) {
  return newGame(
    {
      id: 'game',
      playerId: 'player',
      list: { id: 'list', name: 'List', language, fingerprint: 'print' },
      kind: 'ORDINARY',
      mode: 'CLASSIC',
      maxAttempts: 10,
      ...{ category: null, difficulty: null, date: null, position: null },
      startedAt: '2026-01-01T00:00:00.000Z',
      ...setup,
    },
    typeof word === 'string' ? { word } : word,
  )
}

export const boardOf = (game: Game) => puzzles.boardOf(game, languageOf(game.list.language))

export const play = (game: Game, ...texts: string[]) =>
  texts.reduce((now, text) => guess(now, parseGuess(text, languageOf(now.list.language))), game)

export const candidatesOf = (words: string[]) =>
  words.map((word) => ({ word })).map(candidateMaker(ENGLISH))

export function finish<Result>(calculation: Pausable<Result>) {
  for (;;) {
    const step = calculation.next()
    if (step.done) return step.value
  }
}

// Few letters and short words, so that words collide and families tie.
export const letter = fc.constantFrom(...'abcde')
export const word = fc.string({ unit: letter, minLength: 2, maxLength: 4 })
export const wordList = fc.uniqueArray(word, { minLength: 1, maxLength: 60, size: 'max' })
export const typedGuesses = fc.array(fc.oneof({ arbitrary: letter, weight: 4 }, word), {
  maxLength: 12,
})

/** What a word answers to a guess, worked out with none of the code under test. */
export function answerOf(secret: string, text: string) {
  if (text.length > 1) return secret === text ? 'the word' : 'miss'
  return secret.includes(text) ? secret.replace(new RegExp(`[^${text}]`, 'g'), '-') : 'miss'
}

export const fitting = (words: string[], secret: string, texts: string[]) =>
  words.filter(
    (other) =>
      other.length === secret.length &&
      texts.every((text) => answerOf(other, text) === answerOf(secret, text)),
  )
