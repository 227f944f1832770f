import { readFileSync } from 'node:fs'
import { readBuiltInEntries } from '../../api/words/built-in.js'

/** The list as the server loads it, from the build. */
export const entries = await readBuiltInEntries()

export const words = entries.map(({ word }) => word)

/** Every meaning that a player can be shown: each word's own, and those in its categories. */
export const meanings = entries.flatMap((entry) =>
  [entry, ...(entry.categories?.values() ?? [])].map(({ definition = '', hint = '' }) => ({
    word: entry.word,
    definition,
    clue: hint,
  })),
)

export const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? []

export const repeatsIn = (items: string[]) =>
  items.toSorted().filter((item, index, sorted) => item === sorted[index - 1])

export const projectFile = (path: string) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
