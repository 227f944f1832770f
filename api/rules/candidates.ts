// Which words of a list a board could still be. Evil mode, the review and the solver build on this.
import type { Attempt } from './attempt.js'
import { HIDDEN, maskWord } from './board.js'
import type { Entry } from './entry.js'
import type { Guess } from './game.js'
import type { Language } from './language.js'
import { identityOf, toKeys } from './letters.js'

/** An entry, with what makes comparing it to a board quick. */
export interface Candidate {
  readonly entry: Entry
  readonly word: string
  /** The word with each letter as its key. */
  readonly keys: string
  readonly identity: string
  /** The board before any guess. */
  readonly shape: string
  /** Bit n is set if the word has the alphabet's nth letter. No alphabet has over 32. */
  readonly letterBits: number
}

export function toCandidates(entries: readonly Entry[], language: Language): Candidate[] {
  const bits = new Map(language.alphabet.map((letter) => [letter, bitOf(letter, language)]))
  // One string for each shape, however many words have it.
  const shapes = new Map<string, string>()

  return entries.map((entry) => {
    const { word } = entry
    const keys = toKeys(word, language)
    let letterBits = 0
    let isLettersOnly = true
    for (const key of keys) {
      const bit = bits.get(key)
      if (bit === undefined) isLettersOnly = false
      else letterBits |= bit
    }
    const board = isLettersOnly ? HIDDEN.repeat(word.length) : maskWord(word, [], language)
    const shape = shapes.get(board) ?? board
    shapes.set(shape, shape)
    return { entry, word, keys, identity: identityOf(word, language), shape, letterBits }
  })
}

export function bitOf(letter: string, language: Language): number {
  return 1 << language.alphabet.indexOf(letter)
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

type Answer = (candidate: Pick<Candidate, 'word' | 'keys' | 'identity'>) => string

/** How a word would answer a guess. Words with equal answers leave equal boards. */
export function answerTo({ kind, text }: Attempt | Guess, language: Language): Answer {
  if (kind !== 'WORD') return ({ word, keys }) => placesOf(text, word, keys)
  const guessed = identityOf(text, language)
  return ({ word, identity }) => (identity === guessed ? word : MISS)
}

/** Splits words into families by their answer. */
export function familiesOf(
  candidates: readonly Candidate[],
  answer: (candidate: Candidate) => string,
): Map<string, Candidate[]> {
  const families = new Map<string, Candidate[]>()
  for (const candidate of candidates) {
    const name = answer(candidate)
    const family = families.get(name)
    if (family) family.push(candidate)
    else families.set(name, [candidate])
  }
  return families
}

/** The candidates that would have answered all these guesses just as `word` did. */
export function stillFitting(
  candidates: readonly Candidate[],
  word: string,
  guesses: readonly (Attempt | Guess)[],
  language: Language,
): Candidate[] {
  const shape = maskWord(word, [], language)
  const actual = { word, keys: toKeys(word, language), identity: identityOf(word, language) }
  const checks = guesses.map((guess) => {
    const answer = answerTo(guess, language)
    const given = answer(actual)
    return (candidate: Candidate) => answer(candidate) === given
  })
  return candidates.filter(
    (candidate) => candidate.shape === shape && checks.every((check) => check(candidate)),
  )
}
