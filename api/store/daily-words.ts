import type { Entry } from '../rules/entry.js'
import type { ListLabel } from '../rules/game.js'
import type { Reader, Sql } from './database.js'

/** All that makes a date's game the same for everyone, whatever changes on the server meanwhile. */
export interface DailyWord {
  readonly entry: Entry
  readonly list: ListLabel
  readonly maxAttempts: number
}

interface Stored extends DailyWord {
  readonly entry: Pick<Entry, 'word' | 'definition'> & { readonly hint?: string }
}

function toDailyWord({ data }: { data: string }): DailyWord {
  const stored = JSON.parse(data) as Stored
  const { hint, ...entry } = stored.entry
  return { ...stored, entry: { ...entry, paidClue: hint } }
}

export async function findDailyWord(sql: Reader, date: string): Promise<DailyWord | null> {
  const query = 'SELECT data FROM daily_words WHERE date = $1'
  const row = await sql.one<{ data: string }>(query, [date])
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
  proposed: DailyWord,
): Promise<DailyWord> {
  const { word, definition, paidClue } = proposed.entry
  const stored: Stored = { ...proposed, entry: { word, definition, hint: paidClue } }
  await sql.run('INSERT INTO daily_words (date, data) VALUES ($1, $2) ON CONFLICT DO NOTHING', [
    date,
    JSON.stringify(stored),
  ])
  return (await findDailyWord(sql, date)) ?? proposed
}
