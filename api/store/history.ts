import type { DailyResult } from '../rules/daily-run.js'
import type { Game } from '../rules/game.js'
import type { Snapshot } from '../rules/view.js'
import type { Reader } from './database.js'
import { SNAPSHOT_COLUMNS, toSnapshot, WITH_PLAYERS, type SnapshotRow } from './games.js'

export type Scope =
  { readonly playerId: string; readonly listId: string | null } | { readonly sharedListId: string }

export interface NumberedSnapshot extends Snapshot {
  /** Rises with each game started. */
  readonly number: number
}

function filterFor(scope: Scope): [condition: string, ...values: string[]] {
  if ('sharedListId' in scope) return ['list_id = $3 AND position IS NOT NULL', scope.sharedListId]
  if (scope.listId === null) return ['player_id = $3', scope.playerId]
  return ['player_id = $3 AND list_id = $4', scope.playerId, scope.listId]
}

/** Newest first. It seeks by number, so a late page costs no more than the first. */
export async function gamesBefore(
  sql: Reader,
  scope: Scope,
  before: number,
  limit: number,
): Promise<NumberedSnapshot[]> {
  const [condition, ...values] = filterFor(scope)
  const rows = await sql.all<SnapshotRow & { number: number | string }>(
    `SELECT number, ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS}
     WHERE ${condition} AND number < $1 ORDER BY number DESC LIMIT $2`,
    [before, limit, ...values],
  )
  return rows.map((row) => ({ ...toSnapshot(row), number: Number(row.number) }))
}

/** The words of a player's latest classic games on a list, newest first. */
export async function wordsMet(
  sql: Reader,
  playerId: string,
  listId: string,
  limit: number,
): Promise<string[]> {
  // One joined text crosses from the database many times faster than 200 rows.
  const row = await sql.one<{ words: string | null }>(
    `SELECT string_agg(classic_word, '\n' ORDER BY number DESC) AS words FROM (
       SELECT classic_word, number FROM games
       WHERE player_id = $1 AND list_id = $2 AND classic_word IS NOT NULL
       ORDER BY number DESC LIMIT $3
     ) AS latest`,
    [playerId, listId, limit],
  )
  return row?.words?.split('\n') ?? []
}

export async function dailyResults(sql: Reader, playerId: string): Promise<DailyResult[]> {
  const rows = await sql.all<{ date: string; data: string }>(
    `SELECT date, data FROM games
     WHERE player_id = $1 AND date IS NOT NULL AND seat IS NULL AND abandoned_at IS NULL`,
    [playerId],
  )
  return rows.map(({ date, data }) => ({
    date,
    isWon: (JSON.parse(data) as Game).status === 'WON',
  }))
}
