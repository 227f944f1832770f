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
 * Ranks a list by the solver's misses plus obscurity, and cuts it into thirds.
 * Among equals, the word with fewer different letters is the harder one to hit.
 */
export function* rateDifficulty(
  list: readonly Candidate[],
  language: Language,
  obscurity: Obscurity,
): Pausable<Levels> {
  const byRank: Candidate[][] = []
  yield* solveAll(list, language, (candidate, misses) => {
    const hardness = misses + obscurity(candidate.word)
    const rank = (hardness + 1) * MOST_LETTERS - sizeOf(candidate)
    ;(byRank[rank] ??= []).push(candidate)
  })

  const ranked = ([] as Candidate[]).concat(...byRank.filter(Array.isArray))
  const third = (index: number): Candidate[] => {
    const start = Math.floor((ranked.length * index) / 3)
    const end = Math.floor((ranked.length * (index + 1)) / 3)
    // A list of one or two words still has a word at every level.
    return ranked.slice(start, Math.max(end, start + 1))
  }
  return { EASY: third(0), MEDIUM: third(1), HARD: third(2) }
}
