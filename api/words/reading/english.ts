import type { Language } from '../../rules/language.js'
import { toKeys } from '../../rules/letters.js'
import type { Item } from './item.js'

const LARGEST_HAND_MADE_LIST = 1000
const NAME_OR_ABBREVIATION = /[\p{Lu}\d.&]/u
const POSSESSIVE = /['’ʼ]s$|(?<=s)['’ʼ]$/
const CONTRACTION = /^(?:it|he|she|let|that|there|here|what|who|where|when|how).s$/

/** In a spelling dictionary, capitals mark names. In a list that someone typed, they mean nothing. */
export function isSpellingDictionary(items: readonly Item[]): boolean {
  if (items.length <= LARGEST_HAND_MADE_LIST) return false
  const capitalised = items.filter(({ text }) => /\p{Lu}/u.test(text))
  return capitalised.length * 2 < items.length
}

export function isNameOrAbbreviation(text: string): boolean {
  return NAME_OR_ABBREVIATION.test(text)
}

/** `cat` for `cat's`. Undefined for a word that is no possessive, such as `it's`. */
export function possessorIn(word: string): string | undefined {
  return POSSESSIVE.test(word) && !CONTRACTION.test(word) ? word.replace(POSSESSIVE, '') : undefined
}

/** Whether the entry or any word in it is offensive. Part of a word is not: `Scunthorpe` plays. */
export function isOffensive(
  word: string,
  offensive: ReadonlySet<string>,
  language: Language,
): boolean {
  if (offensive.has(word)) return true
  if (!/[^a-z]/.test(word)) return false
  return toKeys(word, language)
    .split(/[^a-z]+/)
    .some((part) => offensive.has(part))
}
