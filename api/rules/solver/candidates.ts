// Which words of a list a board could still be. Evil mode, the review and the solver build on this.
import type { ParsedGuess } from '../parsed-guess.js'
import type { Entry } from '../entry.js'
import type { Language } from '../language.js'
import { identityOf, spelledOutIdentityOf, toKeys } from '../letters.js'
import { HIDDEN, maskWord, type Guess } from '../puzzle.js'
import { overlap, setOf, type LetterSet } from './letter-set.js'
import { filter, type Pausable } from './pausable.js'

/** An entry, with what makes comparing it to a board quick. Its set is the word's letters. */
export interface Candidate extends LetterSet {
  readonly entry: Entry
  readonly word: string
  /** The word with each letter as its key. */
  readonly keys: string
  readonly identity: string
  readonly spelledOut: string
  /** The board before any guess. */
  readonly shape: string
}

/** Gives the function that makes a list's candidates. */
export function candidateMaker(language: Language): (entry: Entry) => Candidate {
  const sets = new Map(language.alphabet.map((letter) => [letter, setOf(letter, language)]))
  // One string for each shape, however many words have it.
  const shapes = new Map<string, string>()

  return (entry) => {
    const { word } = entry
    const keys = toKeys(word, language)
    let lowBits = 0
    let highBits = 0
    let isLettersOnly = true
    for (const key of keys) {
      const set = sets.get(key)
      if (set === undefined) isLettersOnly = false
      else {
        lowBits |= set.lowBits
        highBits |= set.highBits
      }
    }
    const board = isLettersOnly ? HIDDEN.repeat(word.length) : maskWord(word, [], language)
    const shape = shapes.get(board) ?? board
    shapes.set(shape, shape)
    const identity = identityOf(word, language)
    const spelledOut = word === keys ? identity : spelledOutIdentityOf(word, language)
    return { entry, word, keys, identity, spelledOut, shape, lowBits, highBits }
  }
}

export const MISS = ''

/** What a letter would show of a word, and where. Accents show, so they tell words apart. */
function placesOf(letter: string, word: string, keys: string): string {
  let places = MISS
  for (let at = keys.indexOf(letter); at !== -1; at = keys.indexOf(letter, at + 1)) {
    places += `${at}${word.charAt(at)}`
  }
  return places
}

/** How a word would answer a guess. Words with equal answers leave equal boards. */
export function answerTo(
  { kind, text }: ParsedGuess | Guess,
  language: Language,
): (candidate: Candidate) => string {
  if (kind === 'WORD') {
    const guessed = identityOf(text, language)
    return ({ word, identity, spelledOut }) =>
      identity === guessed || spelledOut === guessed ? word : MISS
  }
  const letter = setOf(text, language)
  return (candidate) =>
    overlap(candidate, letter) ? placesOf(text, candidate.word, candidate.keys) : MISS
}

/** The candidates that would have answered all these guesses just as `word` did. */
export function stillFitting(
  candidates: readonly Candidate[],
  word: string,
  guesses: readonly (ParsedGuess | Guess)[],
  language: Language,
): Pausable<Candidate[]> {
  const actual = candidateMaker(language)({ word })
  const checks = guesses.map((guess) => {
    const answer = answerTo(guess, language)
    const given = answer(actual)
    return (candidate: Candidate) => answer(candidate) === given
  })
  return filter(
    candidates,
    (candidate) => candidate.shape === actual.shape && checks.every((check) => check(candidate)),
  )
}
