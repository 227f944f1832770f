import { readFileSync } from 'node:fs'
import { builtInLists } from '../../api/words/catalogue.js'

/** The lists as the server loads them, from the build. */
export const lists = builtInLists()

/** A list and its separate categories. */
export const partsOf = (list) => [
  ...new Set([list, ...list.categories.map((category) => list.partFor(category))]),
]

/** Every meaning that a player can be shown: each word's own, and those in its categories. */
export const meaningsOf = (list) =>
  list.words.flatMap(({ entry }) =>
    [entry, ...(entry.categories?.values() ?? [])].map(({ definition, paidClue }) => ({
      word: entry.word,
      definition,
      clue: paidClue,
    })),
  )

export const [english] = lists

export const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? []

export const repeatsIn = (items: string[]) =>
  items.toSorted().filter((item, index, sorted) => item === sorted[index - 1])

export const projectFile = (path: string) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
