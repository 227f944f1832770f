import type { DailyResult } from '../rules/daily-run.js'
import type { Game } from '../rules/game.js'
import type { Snapshot } from '../rules/view.js'
import type { Reader } from './database.js'
import { GAME_COLUMNS, SNAPSHOT_COLUMNS, toGame, toSnapshot, WITH_PLAYERS } from './games.js'
import type { GameRow, SnapshotRow } from './games.js'

export interface NumberedSnapshot extends Snapshot {
  /** Rises with each game started. */
  readonly number: number
}

/** A player's games, newest first. It seeks by number, so a late page costs no more than the first. */
export async function gamesBefore(
  sql: Reader,
  { playerId, listId }: { playerId: string; listId: string | null },
  before: number,
  limit: number,
): Promise<NumberedSnapshot[]> {
  const rows = await sql.all<SnapshotRow & { number: number | string }>(
    `SELECT number, ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS}
     WHERE player_id = $3 ${listId === null ? '' : "AND list_id = $4 AND kind <> 'PRACTICE'"} AND number < $1
     ORDER BY number DESC LIMIT $2`,
    [before, limit, playerId, ...(listId === null ? [] : [listId])],
  )
  return rows.map((row) => ({ ...toSnapshot(row), number: Number(row.number) }))
}

// A dropped word's tally is empty.
const IS_TALLIED = `EXISTS (
  SELECT 1 FROM tallies WHERE tallies.list_id = $3 AND entry_id = classic_word AND played > 0
)`

export interface AnswerScope {
  readonly sharedListId: string
  readonly classId?: string | null
  readonly playerId: string | null
  readonly entryId: string | null
}

/**
 * The finished games of those who are on a shared list, newest first. With no `playerId` they are
 * anyone's, and with no `entryId` at any word that the list still has.
 */
export async function finishedGamesBefore(
  sql: Reader,
  scope: AnswerScope,
  before: number,
  limit: number,
): Promise<{ game: Game; number: number }[]> {
  const values = [before, limit, scope.sharedListId]
  const is = (column: string, value: string | null): string =>
    value === null ? '' : `AND ${column} = $${values.push(value)}`
  const inClass = is('owner_id', scope.classId ?? null)
  const rows = await sql.all<GameRow & { number: number | string }>(
    `SELECT number, ${GAME_COLUMNS} FROM games
     WHERE list_id = $3 AND kind = 'SHARED' AND track IS NULL AND number < $1
     ${is('player_id', scope.playerId)} ${is('classic_word', scope.entryId) || `AND ${IS_TALLIED}`}
     ${inClass && `AND EXISTS (SELECT 1 FROM wards WHERE player_id = games.player_id ${inClass})`}
     AND NOT EXISTS (
       SELECT 1 FROM standings
       WHERE standings.list_id = $3 AND standings.player_id = games.player_id AND is_removed = 1
     ) ORDER BY number DESC LIMIT $2`,
    values,
  )
  return rows.map((row) => ({ game: toGame(row), number: Number(row.number) }))
}

/**
 * The words of a player's latest classic games and climbs on a list, newest first; on a shared
 * list, their ids.
 */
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

export async function dailyOutcomesOf(sql: Reader, playerId: string): Promise<DailyResult[]> {
  const rows = await sql.all<{ date: string; data: string }>(
    `SELECT date, data FROM games
     WHERE player_id = $1 AND date IS NOT NULL AND track IS NULL AND abandoned_at IS NULL`,
    [playerId],
  )
  return rows.map(({ date, data }) => ({
    date,
    isWon: (JSON.parse(data) as Game).status === 'WON',
  }))
}

/** By date. `month` is such as `2026-12`. */
export async function dailyGamesIn(
  sql: Reader,
  playerId: string,
  month: string,
): Promise<Snapshot[]> {
  const rows = await sql.all<SnapshotRow>(
    `SELECT ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS}
     WHERE player_id = $1 AND date BETWEEN $2 AND $3 ORDER BY date, number`,
    [playerId, `${month}-01`, `${month}-31`],
  )
  return rows.map(toSnapshot)
}

const CLIMB_GAMES = `SELECT ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS}
  WHERE games.kind = 'CLIMB' AND player_id = $1`

/** The last word that a player was dealt in a climb: on this list or, for null, on any. */
export async function latestClimbGame(
  sql: Reader,
  playerId: string,
  listId: string | null,
): Promise<Snapshot | null> {
  const row = await sql.one<SnapshotRow>(
    `${CLIMB_GAMES} ${listId === null ? '' : 'AND list_id = $2'} ORDER BY number DESC LIMIT 1`,
    listId === null ? [playerId] : [playerId, listId],
  )
  return row ? toSnapshot(row) : null
}

/** This word of a climb and those before it on its list, newest first. */
export async function climbGamesUpTo(sql: Reader, last: Game, limit: number): Promise<Snapshot[]> {
  const rows = await sql.all<SnapshotRow>(
    `${CLIMB_GAMES} AND list_id = $2 AND number <= (SELECT number FROM games WHERE id = $3)
     ORDER BY number DESC LIMIT $4`,
    [last.playerId, last.list.id, last.id, limit],
  )
  return rows.map(toSnapshot)
}
