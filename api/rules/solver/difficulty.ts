import type { Candidate } from './candidates.js'
import type { Difficulty } from '../game.js'
import type { Language } from '../language.js'
import { MOST_LETTERS, sizeOf } from './letter-set.js'
import type { Pausable } from './pausable.js'
import { solveAll } from './solver.js'

export type Levels = Readonly<Record<Difficulty, readonly Candidate[]>>

/** How much harder a word is for being little known, counted in misses. */
export type Obscurity = (word: string) => number

/**
 * Ranks a list by the solver's misses plus obscurity, easiest first.
 * Among equals, the word with fewer different letters is the harder one to hit.
 */
export function* rankByDifficulty(
  list: readonly Candidate[],
  language: Language,
  obscurity: Obscurity,
): Pausable<Candidate[]> {
  const byRank: Candidate[][] = []
  yield* solveAll(list, language, (candidate, misses) => {
    const hardness = misses + obscurity(candidate.word)
    const rank = (hardness + 1) * MOST_LETTERS - sizeOf(candidate)
    ;(byRank[rank] ??= []).push(candidate)
  })

  return ([] as Candidate[]).concat(...byRank.filter(Array.isArray))
}

/** From one cut to another of a list cut into equal parts. Even a very short list gives a word. */
export function shareOf(
  ranked: readonly Candidate[],
  from: number,
  to: number,
  parts: number,
): Candidate[] {
  const start = Math.floor((ranked.length * from) / parts)
  const end = Math.floor((ranked.length * to) / parts)
  return ranked.slice(start, Math.max(end, start + 1))
}

export function levelsOf(ranked: readonly Candidate[]): Levels {
  const third = (index: number): Candidate[] => shareOf(ranked, index, index + 1, 3)
  return { EASY: third(0), MEDIUM: third(1), HARD: third(2) }
}
