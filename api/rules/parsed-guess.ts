import type { Language } from './language.js'
import {
  foreignLetterIn,
  identityOf,
  lettersOf,
  normalise,
  rightGuessesAt,
  toKeys,
} from './letters.js'
import { LIMITS } from './limits.js'
import { Refusal } from './refusal.js'

/** A guess that has been read, but not yet judged. */
export interface ParsedGuess {
  readonly kind: 'LETTER' | 'WORD'
  readonly text: string
  /** A phrase with its spaces, hyphens and apostrophes. Only where it differs from `text`. */
  readonly phrase?: string
}

const WORD_OF_PHRASE = /\p{L}+(?:['’-]\p{L}+)*/gu

export function parseGuess(typed: string, language: Language): ParsedGuess {
  // Counting code points only when it could matter keeps a huge text cheap to refuse.
  const limit = LIMITS.guessLength
  if (typed.length > 2 * limit || [...typed].length > limit) {
    throw new Refusal('GUESS_TOO_LONG', `A guess has at most ${limit} characters.`, { limit })
  }
  if (/[\p{Cc}\p{Cs}]/u.test(typed)) {
    const message = 'That guess has a control character or broken Unicode. Send a letter or a word.'
    throw new Refusal('GUESS_UNPRINTABLE', message)
  }

  const normalised = normalise(typed, language)
  const letters = lettersOf(normalised)
  const text = letters.join('')
  if (letters.length === 0) {
    throw new Refusal('NO_LETTER', 'That guess has no letter. Send a letter or a word.')
  }

  const foreign = foreignLetterIn(text, language)
  if (foreign !== undefined) {
    const alphabet = language.alphabet.join('')
    const message = `"${foreign}" is not in the ${language.name} alphabet. Use these: ${alphabet}.`
    throw new Refusal('FOREIGN_LETTER', message, { letter: foreign, language: language.code })
  }
  if (letters.length === 1) return { kind: 'LETTER', text: toKeys(text, language) }
  const phrase = normalised.match(WORD_OF_PHRASE)?.join(' ')
  return phrase === text ? { kind: 'WORD', text } : { kind: 'WORD', text, phrase }
}

/**
 * Whoever sends the Dutch `ij` means a letter, unless it would fill the board. Refusing costs them
 * nothing, and tells nothing: every board shows how many letters it has.
 */
export function refuseDigraph({ kind, text }: ParsedGuess, word: string, language: Language): void {
  if (kind === 'LETTER') return
  const letters = toKeys(text, language)
  if (!language.digraphs.includes(letters) || lettersOf(word).length === letters.length) return
  const message = `"${text}" takes more than one key here. Guess its letters one at a time.`
  throw new Refusal('DIGRAPH', message, { letters })
}

export function isSameWord(one: string, other: string, language: Language): boolean {
  return identityOf(one, language) === identityOf(other, language)
}

export function isRightWord(guessed: string, word: string, language: Language): boolean {
  return rightGuessesAt(word, language).includes(identityOf(guessed, language))
}
