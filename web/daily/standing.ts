import type { Game } from '../game/game.js'
import type { DailyResultsQuery } from '../graphql/generated/operations.js'

/** With fewer, the results would say little, and would tell how each of a few friends did. */
const FEWEST_SHOWN = 5

export interface Standing {
  players: number
  winners: number
  /** Equals share a place, and all who lost share the last. */
  place: number
  /** The attempts that the player's win used. Null for a loss. */
  used: number | null
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0)

/** Where a finished game stands among everyone's. Null until enough have finished. */
export function standingOf(
  { status, maxAttempts, attemptsLeft }: Pick<Game, 'status' | 'maxAttempts' | 'attemptsLeft'>,
  { winsByAttemptsUsed: wins, losses }: DailyResultsQuery['dailyResults'],
): Standing | null {
  const winners = sum(wins)
  const players = winners + losses
  if (players < FEWEST_SHOWN) return null
  const used = status === 'WON' ? maxAttempts - attemptsLeft : null
  return { players, winners, used, place: 1 + (used === null ? winners : sum(wins.slice(0, used))) }
}
