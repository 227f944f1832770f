import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Catalogue } from '../../words/catalogue.js'
import type { Settings } from '../settings.js'

const GENERATED_WORDS = 370_000
const STRIDE = 7919

/** Different letters for each number, since a word cannot have digits. */
export const inLetters = (n: number): string =>
  String(n).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))

/** Joins the start of one real word to the end of another, so letters and lengths are like English. */
function generateWords(): string[] {
  const real = new Catalogue([]).defaultList.words.map(({ word }) => word)
  const twoThirds = (word: string): number => Math.round((word.length * 2) / 3)
  const words = new Set<string>()
  for (let n = 0; words.size < GENERATED_WORDS; n++) {
    const head = real[n % real.length] ?? ''
    const tail = real[(n * STRIDE + Math.floor(n / real.length)) % real.length] ?? ''
    words.add(head.slice(0, twoThirds(head)) + tail.slice(-twoThirds(tail)))
  }
  return [...words].sort()
}

/** The path of the list that was asked for, or else of a generated one. */
export function largeList({ words, folder }: Settings): string {
  if (words) return words
  const path = join(folder, 'generated.txt')
  if (!existsSync(path)) writeFileSync(path, generateWords().join('\n'))
  return path
}
