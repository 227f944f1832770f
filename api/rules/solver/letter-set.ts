// Sets of letters as bits, in two halves: JavaScript's quick integers have 32, and Hungarian needs 35.
import type { Language } from '../language.js'

const HALF = 32
export const MOST_LETTERS = 2 * HALF

/** Bit n stands for the alphabet's nth letter, counting from `lowBits` on into `highBits`. */
export interface LetterSet {
  readonly lowBits: number
  readonly highBits: number
}

export const NO_LETTERS: LetterSet = { lowBits: 0, highBits: 0 }

export function setOf(letter: string, { alphabet }: Language): LetterSet {
  const index = alphabet.indexOf(letter)
  return index < HALF
    ? { lowBits: 1 << index, highBits: 0 }
    : { lowBits: 0, highBits: 1 << (index - HALF) }
}

export function union(one: LetterSet, other: LetterSet): LetterSet {
  return { lowBits: one.lowBits | other.lowBits, highBits: one.highBits | other.highBits }
}

export function overlap(one: LetterSet, other: LetterSet): boolean {
  return ((one.lowBits & other.lowBits) | (one.highBits & other.highBits)) !== 0
}

export function sizeOf({ lowBits, highBits }: LetterSet): number {
  let size = 0
  for (let rest = lowBits; rest !== 0; rest &= rest - 1) size++
  for (let rest = highBits; rest !== 0; rest &= rest - 1) size++
  return size
}

function countHalf(counts: number[], offset: number, bits: number): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) {
    const index = offset + 31 - Math.clz32(rest & -rest)
    counts[index] = (counts[index] ?? 0) + 1
  }
}

/** For each letter of the alphabet, how many of the sets have it. 0 for those in `except`. */
export function countLetters(
  sets: readonly LetterSet[],
  except: LetterSet,
  { alphabet }: Language,
): number[] {
  const counts = alphabet.map(() => 0)
  for (const { lowBits, highBits } of sets) {
    countHalf(counts, 0, lowBits & ~except.lowBits)
    countHalf(counts, HALF, highBits & ~except.highBits)
  }
  return counts
}
