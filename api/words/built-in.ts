// Reads what dict/build.ts writes. The `#dict` alias finds it from the source and from the build.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Entry, Sense } from '../rules/entry.js'
import type { Obscurity } from '../rules/solver/difficulty.js'

export interface BuiltSense {
  readonly definition: string
  /** Only where the definition gives the word away. */
  readonly clue?: string
}

export interface BuiltEntry extends BuiltSense {
  readonly word: string
  readonly spelling?: string
  /** Null where the word has its usual sense. */
  readonly categories?: Readonly<Record<string, BuiltSense | null>>
}

/** All that is told of a list before anyone plays it. */
export interface Summary {
  readonly fingerprint: string
  readonly size: number
  readonly categories: readonly string[]
}

/** A list's words, or those of a separate category. */
export interface BuiltPart extends Summary {
  readonly folder: string
}

export interface BuiltList {
  readonly language: string
  readonly name: string
  readonly main: BuiltPart
  readonly separate: readonly BuiltPart[]
}

export interface BuiltObscenities {
  readonly offensive: readonly string[]
  /** Innocent words and phrases that this list, or the English one, would catch. */
  readonly harmless: readonly string[]
}

// The files are small, so reading one takes no longer than a slice of other work.
function readBuilt(file: string): unknown {
  return JSON.parse(readFileSync(createRequire(import.meta.url).resolve(`#dict/${file}`), 'utf8'))
}

/** English first. */
export const readIndex = (): BuiltList[] => readBuilt('index.json') as BuiltList[]

const toSense = ({ definition, clue = definition }: BuiltSense): Sense => ({
  definition,
  paidClue: clue,
})

export function toEntry(built: BuiltEntry): Entry {
  const { word, spelling, categories } = built
  const senses = Object.entries(categories ?? {}).map(
    ([name, sense]) => [name, toSense(sense ?? built)] as const,
  )
  return {
    word,
    ...toSense(built),
    ...(spelling !== undefined && { spelling }),
    ...(categories && { categories: new Map(senses) }),
  }
}

export function readEntries(folder: string): Entry[] {
  return (readBuilt(`${folder}/words.json`) as BuiltEntry[]).map(toEntry)
}

export function readObscenities(language: string): BuiltObscenities {
  return readBuilt(`${language}/obscenities.json`) as BuiltObscenities
}

/** For each of the three tiers of familiarity, the best known first. */
const OBSCURITY_OF_TIER = [0, 1, 3]
const OBSCURITY_BEYOND_TIERS = 4

export function readObscurity(folder: string): Obscurity {
  const tiers = readBuilt(`${folder}/familiarity.json`) as string[][]
  const known = new Map<string, number>()
  for (const [tier, obscurity] of [...OBSCURITY_OF_TIER.entries()].reverse()) {
    for (const word of tiers[tier] ?? []) known.set(word, obscurity)
  }
  return (word) => known.get(word) ?? OBSCURITY_BEYOND_TIERS
}
