import { dateInUtc, daysBetween, HOUR_MS } from './calendar.js'
import type { DailyRun } from './daily-run.js'
import { attemptsUsed, type Puzzle } from './puzzle.js'

export interface Player {
  readonly id: string
  readonly name: string | null
  /** Puts a player's names in order, for watchers. Absent until the first change. */
  readonly renames?: number
  readonly stats: Stats
  readonly currentGameId: string | null
  /** When they last turned up without playing. Null for good after a move, a shared list or a room. */
  readonly idleSince: string | null
  /** Only a pupil has one, and it never changes. */
  readonly classId?: string
  readonly isGuest?: boolean
  /** Whether they have said that they keep a sign-in link, and it still works. */
  readonly hasSavedLink?: boolean
}

/** Counters, so that nothing gets slower as a history grows. Stored as JSON. */
export interface Stats {
  readonly wins: number
  readonly losses: number
  readonly currentStreak: number
  readonly bestStreak: number
  readonly winsByAttemptsUsed: readonly number[]
  readonly dailyRun: DailyRun | null
  /** Absent until a word of a climb has ended. */
  readonly bestClimb?: number
}

export const NO_STATS: Stats = {
  wins: 0,
  losses: 0,
  currentStreak: 0,
  bestStreak: 0,
  winsByAttemptsUsed: [],
  dailyRun: null,
}

export function totalScore({ wins, losses }: Stats): number {
  return wins - losses
}

export function countGame(stats: Stats, game: Puzzle): Stats {
  if (game.status === 'LOST') return { ...stats, losses: stats.losses + 1, currentStreak: 0 }
  if (game.status !== 'WON') return stats

  const used = attemptsUsed(game)
  const currentStreak = stats.currentStreak + 1
  return {
    ...stats,
    wins: stats.wins + 1,
    currentStreak,
    bestStreak: Math.max(stats.bestStreak, currentStreak),
    winsByAttemptsUsed: Array.from(
      { length: Math.max(stats.winsByAttemptsUsed.length, used + 1) },
      (_, n) => (stats.winsByAttemptsUsed[n] ?? 0) + (n === used ? 1 : 0),
    ),
  }
}

/** A run stands until the date after it is over in the last time zone, UTC-12. */
export function dailyStreak({ dailyRun }: Stats, now: number): number {
  if (dailyRun === null) return 0
  return daysBetween(dailyRun.lastDate, dateInUtc(now - 12 * HOUR_MS)) > 1 ? 0 : dailyRun.length
}
