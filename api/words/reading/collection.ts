import type { Entry, Sense } from '../../rules/entry.js'

/** Accents, spaces and apostrophes tell words apart (`côté`, `it's`); their typography does not. */
function spellingOf(word: string): string {
  if (!/[’‘ʼ‐–]/.test(word)) return word
  return word.replace(/[’‘ʼ]/g, "'").replace(/[‐–]/g, '-')
}

/** Entries in the order of their first mention, with duplicates merged. */
export class Collection {
  readonly #entries = new Map<string, Entry>()
  readonly #mergedCategories = new Map<string, Map<string, Sense>>()

  get entries(): Entry[] {
    return [...this.#entries.values()]
  }

  /** False if the word already has another clue, which it keeps. */
  add(entry: Entry): boolean {
    const spelling = spellingOf(entry.word)
    const first = this.#entries.get(spelling)
    if (!first) {
      this.#entries.set(spelling, entry)
      return true
    }

    const categories = entry.categories && this.#mergeCategories(spelling, first, entry.categories)
    this.#entries.set(spelling, { ...entry, ...first, ...(categories && { categories }) })
    return first.clue === undefined || entry.clue === undefined || first.clue === entry.clue
  }

  // In place: a copy for each duplicate would take quadratic time.
  #mergeCategories(
    spelling: string,
    first: Entry,
    more: ReadonlyMap<string, Sense>,
  ): Map<string, Sense> {
    const merged = this.#mergedCategories.get(spelling) ?? new Map(first.categories)
    for (const [category, sense] of more) merged.set(category, sense)
    this.#mergedCategories.set(spelling, merged)
    return merged
  }
}
