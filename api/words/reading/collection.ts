import type { Entry, Sense } from '../../rules/entry.js'
import type { Report } from './report.js'

export interface ListedEntry extends Entry {
  /** Where the word is first listed, from 1. */
  readonly line: number
}

/** Accents, spaces and apostrophes tell words apart (`côté`, `it's`); their typography does not. */
function keyOf({ word }: Entry): string {
  return /[’‘ʼ‐–]/.test(word) ? word.replace(/[’‘ʼ]/g, "'").replace(/[‐–]/g, '-') : word
}

/** Capitals say nothing about a word where the whole list is in them. */
function withoutIdleCapitals(entries: ListedEntry[]): ListedEntry[] {
  // `ß` has no capital in common use.
  const says = ({ word, spelling = word }: Entry): boolean =>
    /\p{Ll}/u.test(spelling.replaceAll('ß', ''))
  if (!entries.some(says)) for (const entry of entries) Reflect.deleteProperty(entry, 'spelling')
  return entries
}

/** Entries in the order of their first mention, with duplicates merged. */
export class Collection {
  readonly #report: Report
  readonly #entries: ListedEntry[] = []
  // By their first two characters: a dictionary fills small tables far faster than one large one.
  readonly #shelves = new Map<number, Map<string, ListedEntry>>()

  constructor(report: Report) {
    this.#report = report
  }

  add(entry: ListedEntry): void {
    const key = keyOf(entry)
    const start = key.charCodeAt(0) * 256 + key.charCodeAt(1)
    let shelf = this.#shelves.get(start)
    if (!shelf) this.#shelves.set(start, (shelf = new Map<string, ListedEntry>()))

    const first = shelf.get(key)
    if (first) this.#merge(first, entry)
    else {
      shelf.set(key, entry)
      this.#entries.push(entry)
    }
  }

  finish(keepsCapitals = false): ListedEntry[] {
    return keepsCapitals ? this.#entries : withoutIdleCapitals(this.#entries)
  }

  /** The first keeps its clue. In place: a copy for each duplicate would take quadratic time. */
  #merge(first: ListedEntry, { word, line, clue, categories }: ListedEntry): void {
    const isSecondClue = first.clue && clue && first.clue !== clue
    if (isSecondClue) this.#report.skip({ line, word, clue }, 'SECOND_CLUE', true)
    else this.#report.note('DUPLICATES_MERGED', { line, text: word })

    const merged = first.categories as Map<string, Sense> | undefined
    categories?.forEach((sense, name) => merged?.set(name, sense))
    if (clue && !first.clue) Object.assign(first, { clue })
    if (categories && !merged) Object.assign(first, { categories })
  }
}
