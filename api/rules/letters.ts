import type { Language } from './language.js'

// The modifier apostrophe counts as a letter in Unicode, but people type it as punctuation.
const LETTER = /(?!\u02bc)[\p{L}\p{M}]/gu

/** The one form in which words are kept and shown: lower case, one code point a letter. */
export function normalise(text: string, language: Language): string {
  // Left to NFKC, an acute accent typed as an apostrophe would become a space and a loose mark.
  const composed = text.replaceAll('´', '’').normalize('NFKC')
  // Only Turkish has capitals of its own, and the locale-aware call is many times slower.
  const lower = language.code === 'tr' ? composed.toLocaleLowerCase('tr') : composed.toLowerCase()
  return lower.normalize('NFC')
}

/** The letters of a normalised text, without its spaces, digits and punctuation. */
export function lettersOf(text: string): string[] {
  return text.match(LETTER) ?? []
}

/** The first letter of a normalised text that is not in the language. */
export function foreignLetterIn(text: string, language: Language): string | undefined {
  return lettersOf(text).find((letter) => !language.keyOf.has(letter))
}

/** A normalised text with each letter replaced by its key: in French, `café-crème` is `cafe-creme`. */
export function toKeys(text: string, language: Language): string {
  let keys = ''
  for (const character of text) keys += language.keyOf.get(character) ?? character
  return keys
}

/** What two normalised texts share if they count as the same word: `ice cream`, `icecream`. */
export function identityOf(text: string, language: Language): string {
  let identity = ''
  for (const character of text) identity += language.keyOf.get(character) ?? ''
  for (const { letter, spelledOut } of language.keys) {
    if (spelledOut !== null) identity = identity.replaceAll(letter, spelledOut)
  }
  return identity
}
