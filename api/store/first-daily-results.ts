// Part of a migration, so it reads and writes the formats of its day and shares no code with today's.
import type { Sql } from './database.js'

const GAMES_AT_ONCE = 2000

interface Row {
  number: number | string
  list_id: string
  date: string
  data: string
}

interface StoredGame {
  status: string
  guesses: { isHit: boolean }[]
  hintsTaken: string[]
}

function outcomeOf({ status, guesses, hintsTaken }: StoredGame): number {
  return status === 'WON' ? guesses.filter(({ isHit }) => !isHit).length + hintsTaken.length : -1
}

/** Counts the daily games won or lost so far, holding only a page of them in memory. */
export async function fillDailyResults(sql: Sql): Promise<void> {
  const counts = new Map<string, number>()
  let after: Row['number'] | undefined = 0
  while (after !== undefined) {
    const rows: Row[] = await sql.all(
      `SELECT number, list_id, date, data FROM games
       WHERE number > $1 AND kind = 'DAILY' AND track IS NULL AND abandoned_at IS NULL
       ORDER BY number LIMIT $2`,
      [after, GAMES_AT_ONCE],
    )
    for (const { list_id, date, data } of rows) {
      const key = JSON.stringify([list_id, date, outcomeOf(JSON.parse(data) as StoredGame)])
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
    after = rows[GAMES_AT_ONCE - 1]?.number
  }

  for (const [key, games] of counts) {
    const values = [...(JSON.parse(key) as [string, string, number]), games]
    await sql.run('INSERT INTO daily_results VALUES ($1, $2, $3, $4)', values)
  }
}
