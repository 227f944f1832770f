import { LIMITS } from '../../rules/limits.js'
import type { Values } from '../../rules/refusal.js'

export const MAX_WORD_LENGTH = 60
export const MAX_CATEGORY_LENGTH = 80

export const REASONS = {
  HEADING: 'a heading or comment',
  TOO_SHORT: 'fewer than 2 letters',
  TOO_LONG: `over ${MAX_WORD_LENGTH} characters`,
  UNPRINTABLE: 'an unprintable character',
  FOREIGN_LETTER: 'a letter outside the alphabet',
  POSSESSIVE: 'a possessive of another entry',
  OFFENSIVE: 'a slur or obscenity',
  NAME_OR_ABBREVIATION: 'a name or abbreviation',
  LONG_CLUE: `a clue of over ${LIMITS.clueLength} characters`,
  LONG_CATEGORY: `a category of over ${MAX_CATEGORY_LENGTH} characters`,
  SECOND_CLUE: 'a second clue for the same word',
} as const

export type SkipCode = keyof typeof REASONS

export interface Skipped {
  /** From 1. */
  readonly line: number
  /** Safe to print, and cut short if it is long. */
  readonly text: string
  readonly code: SkipCode
  /** The code in English. */
  readonly reason: string
}

function countByCode(skipped: readonly Skipped[]): [SkipCode, number][] {
  const counts = new Map<SkipCode, number>()
  for (const { code } of skipped) counts.set(code, (counts.get(code) ?? 0) + 1)
  return [...counts].sort(([, a], [, b]) => b - a)
}

/** The counts by reason, largest first: `a name or abbreviation (4,974), fewer than 2 letters (26)`. */
export function summariseSkipped(skipped: readonly Skipped[]): string {
  return countByCode(skipped)
    .map(([code, count]) => `${REASONS[code]} (${count.toLocaleString('en')})`)
    .join(', ')
}

/** The values of a refusal for a text with no playable word. */
export function commonestReason(skipped: readonly Skipped[]): Values {
  const [commonest] = countByCode(skipped)
  return commonest ? { skipped: commonest[0], count: commonest[1] } : {}
}
