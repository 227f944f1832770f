import type { Language } from './language.js'
import { foreignLetterIn, identityOf, lettersOf, normalise, toKeys } from './letters.js'
import { LIMITS } from './limits.js'
import { Refusal } from './refusal.js'

/** A guess that has been read, but not yet judged. */
export interface Attempt {
  readonly kind: 'LETTER' | 'WORD'
  readonly text: string
}

const invalid = (message: string): Refusal => new Refusal('INVALID_GUESS', message)

export function readAttempt(typed: string, language: Language): Attempt {
  // Counting code points only when it could matter keeps a huge text cheap to refuse.
  if (typed.length > 2 * LIMITS.guessLength || [...typed].length > LIMITS.guessLength) {
    throw invalid(`A guess has at most ${LIMITS.guessLength} characters.`)
  }
  if (/[\p{Cc}\p{Cs}]/u.test(typed)) {
    throw invalid('That guess has a control character or broken Unicode. Send a letter or a word.')
  }

  const letters = lettersOf(normalise(typed, language))
  const text = letters.join('')
  if (letters.length === 0) throw invalid('That guess has no letter. Send a letter or a word.')

  const foreign = foreignLetterIn(text, language)
  if (foreign !== undefined) {
    const alphabet = language.alphabet.join('')
    throw invalid(`"${foreign}" is not in the ${language.name} alphabet. Use these: ${alphabet}.`)
  }
  return letters.length === 1
    ? { kind: 'LETTER', text: toKeys(text, language) }
    : { kind: 'WORD', text }
}

export function isSameWord(one: string, other: string, language: Language): boolean {
  return identityOf(one, language) === identityOf(other, language)
}
