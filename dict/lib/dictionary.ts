import type { BuiltEntry, BuiltObscenities } from '../../api/words/built-in.js'
import { languageOf, type Language } from '../../api/rules/language.js'
import { normalise } from '../../api/rules/letters.js'
import { linesIfAny, linesOf, listsIn } from './data.js'
import { englishEntries } from './english/entries.js'
import { familiarity } from './english/scowl.js'

/** Words that are played, rated and reviewed together. */
export interface Part {
  readonly entries: readonly BuiltEntry[]
  /** The words of each tier of familiarity, the best known first. */
  readonly tiers: readonly (readonly string[])[]
}

/** All that a language's folder holds. */
export interface Dictionary {
  readonly name: string
  readonly main: Part
  readonly separate: ReadonlyMap<string, Part>
  readonly obscenities: BuiltObscenities
}

interface Written {
  readonly entry: BuiltEntry
  readonly tier: number
}

const LINE = /^([^|]+) \| ([123]) \| ([^|]+)$/

export function parseLine(line: string, category: string | null, language: Language): Written {
  const [, spelling, tier, definition] = LINE.exec(line) ?? []
  if (!spelling || !definition) {
    throw new Error(`In dict/${language.code}, "${line}" is not "word | 1, 2 or 3 | definition".`)
  }
  const word = normalise(spelling, language)
  const entry = {
    word,
    ...(spelling !== word && { spelling }),
    definition,
    ...(category !== null && { categories: { [category]: null } }),
  }
  return { entry, tier: Number(tier) }
}

function readCategories(folder: string, language: Language): [string, Written[]][] {
  return [...listsIn(`${language.code}/${folder}`)].map(([category, lines]) => [
    category,
    lines.map((line) => parseLine(line, category, language)),
  ])
}

function readWords(language: Language): Written[] {
  return [
    ...linesOf(`${language.code}/words.txt`).map((line) => parseLine(line, null, language)),
    ...readCategories('categories', language).flatMap(([, members]) => members),
  ]
}

function partOf(written: readonly Written[]): Part {
  const wordsAt = (wanted: number): string[] =>
    written.filter(({ tier }) => tier === wanted).map(({ entry }) => entry.word)
  // Sorted, so that moving a line does not count as a change of the list.
  const entries = written.map(({ entry }) => entry)
  entries.sort((one, other) => (one.word < other.word ? -1 : 1))
  return { entries, tiers: [1, 2, 3].map(wordsAt) }
}

export function readDictionary(code: string): Dictionary {
  const language = languageOf(code)
  const separate = readCategories('separate', language)
  return {
    name: linesOf(`${code}/name.txt`).join(' '),
    // The English words draw on WordNet and SCOWL; all others are written out in full.
    main:
      code === 'en'
        ? { entries: englishEntries(), tiers: familiarity }
        : partOf(readWords(language)),
    separate: new Map(separate.map(([category, members]) => [category, partOf(members)])),
    obscenities: {
      offensive: linesOf(`${code}/offensive.txt`).flatMap((family) => family.split(' ')),
      harmless: linesIfAny(`${code}/harmless.txt`),
    },
  }
}
