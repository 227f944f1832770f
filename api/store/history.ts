import type { DailyResult } from '../rules/daily-run.js'
import type { Game } from '../rules/game.js'
import type { Snapshot } from '../rules/view.js'
import { allValues, type Reader } from './database.js'
import { GAME_COLUMNS, gamesWhere, gameWhere, toGame } from './games.js'
import type { GameRow, NumberedSnapshot } from './games.js'

/** Above any game's number, and any count of games. */
export const ALL_GAMES = Number.MAX_SAFE_INTEGER

/** A player's games, newest first. It seeks by number, so a late page costs no more than the first. */
export function gamesBefore(
  sql: Reader,
  { playerId, listId }: { playerId: string; listId: string | null },
  before: number,
  limit: number,
): Promise<NumberedSnapshot[]> {
  const page = 'player_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3'
  if (listId === null) return gamesWhere(sql, page, playerId, before, limit)
  const onList = "list_id = $4 AND kind <> 'PRACTICE'"
  return gamesWhere(sql, `${onList} AND ${page}`, playerId, before, limit, listId)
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
  const query = `SELECT data FROM games
    WHERE player_id = $1 AND date IS NOT NULL AND track IS NULL AND abandoned_at IS NULL`
  const games = await allValues<Game & { date: string }>(sql, query, playerId)
  return games.map(({ date, status }) => ({ date, isWon: status === 'WON' }))
}

/** By date, in the month that this date is in. */
export function dailyGamesIn(sql: Reader, playerId: string, date: string): Promise<Snapshot[]> {
  const month = date.slice(0, 'YYYY-MM'.length)
  const condition = 'player_id = $1 AND date BETWEEN $2 AND $3 ORDER BY date, number'
  return gamesWhere(sql, condition, playerId, `${month}-01`, `${month}-31`)
}

const CLIMBS = "kind = 'CLIMB' AND player_id = $1"

/** The last word that a player was dealt in a climb: on this list or, for null, on any. */
export function latestClimbGame(
  sql: Reader,
  playerId: string,
  listId: string | null,
): Promise<Snapshot | null> {
  const latest = 'ORDER BY number DESC LIMIT 1'
  if (listId === null) return gameWhere(sql, `${CLIMBS} ${latest}`, playerId)
  return gameWhere(sql, `${CLIMBS} AND list_id = $2 ${latest}`, playerId, listId)
}

/** This word of a climb and those before it on its list, newest first. */
export function climbGamesUpTo(sql: Reader, last: Game, limit: number): Promise<Snapshot[]> {
  const condition = `${CLIMBS} AND list_id = $2 AND number <= (SELECT number FROM games WHERE id = $3)
    ORDER BY number DESC LIMIT $4`
  return gamesWhere(sql, condition, last.playerId, last.list.id, last.id, limit)
}
