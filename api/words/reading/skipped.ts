import { LIMITS } from '../../rules/limits.js'

export const MAX_WORD_LENGTH = 60
export const MAX_CATEGORY_LENGTH = 80

export const REASONS = {
  heading: 'a heading or comment',
  tooShort: 'fewer than 2 letters',
  tooLong: `over ${MAX_WORD_LENGTH} characters`,
  unprintable: 'an unprintable character',
  foreignLetter: 'a letter outside the alphabet',
  possessive: 'a possessive of another entry',
  offensive: 'a slur or obscenity',
  name: 'a name or abbreviation',
  longClue: `a clue of over ${LIMITS.clueLength} characters`,
  longCategory: `a category of over ${MAX_CATEGORY_LENGTH} characters`,
  secondClue: 'a second clue for the same word',
} as const

export interface Skipped {
  /** From 1. */
  readonly line: number
  /** Safe to print, and cut short if it is long. */
  readonly text: string
  /** One of `REASONS`. */
  readonly reason: string
}

/** The counts by reason, largest first: `a name or abbreviation (4,974), fewer than 2 letters (26)`. */
export function summariseSkipped(skipped: readonly Skipped[]): string {
  const counts = new Map<string, number>()
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1)
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([reason, count]) => `${reason} (${count.toLocaleString('en')})`)
    .join(', ')
}
