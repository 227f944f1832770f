import type { Language } from './language.js'

// To Unicode, the modifier apostrophe is a letter and the invisible half of an emoji is a mark.
const LETTER = /(?![\u02bc\p{Default_Ignorable_Code_Point}])[\p{L}\p{M}]/gu

// The letters a to z are their own keys, and passing over them keeps large lists quick to load.
const NOT_PLAIN = /[^a-z]/gu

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

/** A normalised text with each letter replaced by its key: in French, `côte-d'or` is `cote-d'or`. */
export function toKeys(text: string, language: Language): string {
  return text.replace(NOT_PLAIN, (character) => language.keyOf.get(character) ?? character)
}

/** What two normalised texts share if they count as the same word: `ice cream`, `icecream`. */
export function identityOf(text: string, language: Language): string {
  return text.replace(NOT_PLAIN, (character) => {
    const key = language.keyOf.get(character)
    if (key === undefined) return ''
    return language.spelledOut[key] ?? key
  })
}

/** The identity of a word with its accents written as letters: in German, `müsli` gives `muesli`. */
export function spelledOutIdentityOf(word: string, language: Language): string {
  const spelled = word.replace(NOT_PLAIN, (letter) => language.spelledOut[letter] ?? letter)
  return identityOf(spelled, language)
}

/** The identities of the whole-word guesses that are right for a word. */
export function rightGuessesAt(word: string, language: Language): string[] {
  return [identityOf(word, language), spelledOutIdentityOf(word, language)]
}
