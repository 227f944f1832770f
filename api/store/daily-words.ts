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
  readonly entry: Pick<Entry, 'word' | 'spelling' | 'definition'> & { readonly hint?: string }
}

function toDailyWord({ data }: { data: string }): DailyWord {
  const stored = JSON.parse(data) as Stored
  const { hint, ...entry } = stored.entry
  return { ...stored, entry: { ...entry, paidClue: hint } }
}

export async function findDailyWord(
  sql: Reader,
  listId: string,
  date: string,
): Promise<DailyWord | null> {
  const query = 'SELECT data FROM daily_words WHERE list_id = $1 AND date = $2'
  const row = await sql.one<{ data: string }>(query, [listId, date])
  return row ? toDailyWord(row) : null
}

/** Newest first. */
export async function latestDailyWords(
  sql: Reader,
  listId: string,
  limit: number,
): Promise<string[]> {
  const query = 'SELECT data FROM daily_words WHERE list_id = $1 ORDER BY date DESC LIMIT $2'
  const rows = await sql.all<{ data: string }>(query, [listId, limit])
  return rows.map((row) => toDailyWord(row).entry.word)
}

/** Gives the word that holds for the list and date: this one, unless another process was first. */
export async function proposeDailyWord(
  sql: Sql,
  date: string,
  proposed: DailyWord,
): Promise<DailyWord> {
  const { word, spelling, definition, paidClue } = proposed.entry
  const stored: Stored = { ...proposed, entry: { word, spelling, definition, hint: paidClue } }
  await sql.run(
    'INSERT INTO daily_words (list_id, date, data) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
    [proposed.list.id, date, JSON.stringify(stored)],
  )
  return (await findDailyWord(sql, proposed.list.id, date)) ?? proposed
}
