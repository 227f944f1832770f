// Reads what dict/build.ts writes. The `#dict` alias finds it from the source and from the build.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Obscurity } from '../rules/solver/difficulty.js'
import type { Entry, Sense } from '../rules/entry.js'

interface BuiltSense {
  definition: string
  clue: string
}

interface BuiltEntry extends BuiltSense {
  word: string
  categories: Record<string, BuiltSense>
}

async function readBuilt<Content>(name: string): Promise<Content> {
  const path = createRequire(import.meta.url).resolve(`#dict/${name}`)
  return JSON.parse(await readFile(path, 'utf8')) as Content
}

const toSense = ({ definition, clue }: BuiltSense): Sense => ({ definition, paidClue: clue })

export async function readBuiltInEntries(): Promise<Entry[]> {
  const built = await readBuilt<BuiltEntry[]>('builtin.json')
  return built.map((entry) => {
    const senses = Object.entries(entry.categories)
    const categories = new Map(senses.map(([name, sense]) => [name, toSense(sense)]))
    return { word: entry.word, ...toSense(entry), ...(senses.length > 0 && { categories }) }
  })
}

export async function readOffensiveWords(): Promise<ReadonlySet<string>> {
  return new Set(await readBuilt<string[]>('offensive.json'))
}

/** By SCOWL tier: 10 holds the commonest words of English. */
const OBSCURITY_OF_TIER = { 10: 0, 20: 1, 35: 3 }
const OBSCURITY_BEYOND_TIERS = 4

export async function readEnglishObscurity(): Promise<Obscurity> {
  const tiers = await readBuilt<Record<string, string[]>>('familiarity.json')
  const known = new Map<string, number>()
  for (const [tier, obscurity] of Object.entries(OBSCURITY_OF_TIER).reverse()) {
    for (const word of tiers[tier] ?? []) known.set(word, obscurity)
  }
  return (word) => known.get(word) ?? OBSCURITY_BEYOND_TIERS
}
