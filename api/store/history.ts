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

const NOT_REMOVED = `NOT EXISTS (
  SELECT 1 FROM standings
  WHERE standings.list_id = $3 AND standings.player_id = games.player_id AND is_removed = 1
)`

function filterFor(scope: Scope): [condition: string, ...values: string[]] {
  if ('sharedListId' in scope) {
    return [`list_id = $3 AND position IS NOT NULL AND ${NOT_REMOVED}`, scope.sharedListId]
  }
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

/** One player's finished games on a shared list, or everyone's at one of its words. Newest first. */
export async function finishedGamesBefore(
  sql: Reader,
  scope: { sharedListId: string } & ({ playerId: string } | { word: string }),
  before: number,
  limit: number,
): Promise<{ game: Game; number: number }[]> {
  const [condition, value] =
    'word' in scope
      ? ['classic_word = $4 AND position IS NOT NULL', scope.word]
      : ['player_id = $4', scope.playerId]
  const rows = await sql.all<{ data: string; number: number | string }>(
    `SELECT number, data FROM games
     WHERE list_id = $3 AND ${condition} AND seat IS NULL AND ${NOT_REMOVED} AND number < $1
     ORDER BY number DESC LIMIT $2`,
    [before, limit, scope.sharedListId, value],
  )
  return rows.map((row) => ({ game: JSON.parse(row.data) as Game, number: Number(row.number) }))
}

/** The ids of the players who have finished a word of a shared list. */
export async function finishersOf(sql: Reader, listId: string, word: string): Promise<string[]> {
  const row = await sql.one<{ ids: string | null }>(
    `SELECT string_agg(player_id, ' ') AS ids FROM games
     WHERE list_id = $1 AND classic_word = $2 AND position IS NOT NULL AND seat IS NULL`,
    [listId, word],
  )
  return row?.ids?.split(' ') ?? []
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
