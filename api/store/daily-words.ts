import type { Entry } from '../rules/entry.js'
import type { ListLabel } from '../rules/game.js'
import type { Reader, Sql } from './database.js'

/** All that makes a date's game the same for everyone, whatever changes on the server meanwhile. */
export interface DailyWord {
  readonly entry: Pick<Entry, 'word' | 'definition' | 'hint'>
  readonly list: ListLabel
  readonly maxAttempts: number
}

const toDailyWord = (row: { data: string }): DailyWord => JSON.parse(row.data) as DailyWord

export async function findDailyWord(sql: Reader, date: string): Promise<DailyWord | null> {
  const row = await sql.one<{ data: string }>('SELECT data FROM daily_words WHERE date = $1', [
    date,
  ])
  return row ? toDailyWord(row) : null
}

/** Newest first. */
export async function latestDailyWords(sql: Reader, limit: number): Promise<string[]> {
  const query = 'SELECT data FROM daily_words ORDER BY date DESC LIMIT $1'
  const rows = await sql.all<{ data: string }>(query, [limit])
  return rows.map((row) => toDailyWord(row).entry.word)
}

/** Gives the word that holds for the date: this one, unless another process was first. */
export async function proposeDailyWord(
  sql: Sql,
  date: string,
  word: DailyWord,
): Promise<DailyWord> {
  await sql.run('INSERT INTO daily_words (date, data) VALUES ($1, $2) ON CONFLICT DO NOTHING', [
    date,
    JSON.stringify(word),
  ])
  return (await findDailyWord(sql, date)) ?? word
}
