// How everyone did at a daily word: a counter for each outcome, however many have played.
import type { Reader, Sql } from './database.js'

export interface DailyResults {
  readonly winsByAttemptsUsed: readonly number[]
  readonly losses: number
}

/** The outcome of a loss. That of a win is the attempts that it used. */
export const LOSS = -1

export async function countDailyResult(
  sql: Sql,
  listId: string,
  date: string,
  outcome: number,
): Promise<void> {
  await sql.run(
    `INSERT INTO daily_results (list_id, date, outcome, games) VALUES ($1, $2, $3, 1)
     ON CONFLICT (list_id, date, outcome) DO UPDATE SET games = daily_results.games + 1`,
    [listId, date, outcome],
  )
}

export async function findDailyResults(
  sql: Reader,
  listId: string,
  date: string,
): Promise<DailyResults> {
  const rows = await sql.all<{ outcome: number; games: number }>(
    'SELECT outcome, games FROM daily_results WHERE list_id = $1 AND date = $2',
    [listId, date],
  )
  const counts = new Map(rows.map(({ outcome, games }) => [outcome, games]))
  const length = Math.max(LOSS, ...counts.keys()) + 1
  return {
    winsByAttemptsUsed: Array.from({ length }, (_, used) => counts.get(used) ?? 0),
    losses: counts.get(LOSS) ?? 0,
  }
}
