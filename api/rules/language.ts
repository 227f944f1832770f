import { ALPHABETS } from './alphabets.js'
import { Refusal } from './refusal.js'

/** A letter of the alphabet, with the other ways to type it. */
export interface Key {
  readonly letter: string
  readonly variants: readonly string[]
  readonly spelledOut: string | null
  readonly variantsSpelledOut: readonly string[]
}

export interface Language {
  readonly code: string
  readonly name: string
  readonly alphabet: readonly string[]
  readonly keys: readonly Key[]
  /** From every lower-case letter that the language knows to the alphabet's letter for it. */
  readonly keyOf: ReadonlyMap<string, string>
  /** What may stand for a letter in a whole word: `ss` for `ß`, `ue` for `ü`. */
  readonly spelledOut: Readonly<Record<string, string>>
  /** What people think of as one letter, but has a key for each half: the Dutch `ij`. */
  readonly digraphs: readonly string[]
}

interface Table {
  name: string
  keys: string
  spelledOut?: Record<string, string>
  digraphs?: string
}

function toLanguage([code, table]: [string, Table]): Language {
  const { name, spelledOut = {} } = table
  const digraphs = table.digraphs?.split(' ') ?? []
  const keys = table.keys.split(' ').map(([letter = '', ...variants]) => ({
    letter,
    variants,
    spelledOut: spelledOut[letter] ?? null,
    variantsSpelledOut: variants.flatMap((variant) => spelledOut[variant] ?? []),
  }))
  const pairs = keys.flatMap(({ letter, variants }) =>
    [letter, ...variants].map((typed) => [typed, letter] as const),
  )
  const alphabet = keys.map((key) => key.letter)
  return { code, name, alphabet, keys, keyOf: new Map(pairs), spelledOut, digraphs }
}

export const LANGUAGES: readonly Language[] = Object.entries(ALPHABETS).map(toLanguage)

export function languageOf(code: string): Language {
  const language = LANGUAGES.find((known) => known.code === code)
  if (language) return language

  const choices = LANGUAGES.map((known) => `${known.code} (${known.name})`).join(', ')
  throw new Refusal('UNKNOWN_LANGUAGE', `There is no language "${code}". Use one of: ${choices}.`)
}
