// A game is its kind and one JSON value. The other columns hold only what indexes need.
import { entryIdOf, type Game, type GameKind } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import type { Snapshot } from '../rules/view.js'
import type { Parameter, Reader, Sql, Transaction } from './database.js'

export interface GameRow {
  kind: GameKind
  game: string
}

export interface SnapshotRow extends GameRow {
  player: string
}

export const GAME_COLUMNS = 'games.kind, games.data AS game'
export const SNAPSHOT_COLUMNS = `${GAME_COLUMNS}, players.data AS player`
export const WITH_PLAYERS = 'games JOIN players ON players.id = games.player_id'
const SNAPSHOTS = `SELECT number, ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS} WHERE`

/** The JSON of a game from before 2.0 has no kind. */
export const toGame = ({ kind, game }: GameRow): Game => ({ ...(JSON.parse(game) as Game), kind })

export function toSnapshot(row: SnapshotRow): Snapshot {
  return { game: toGame(row), player: JSON.parse(row.player) as Player }
}

export interface NumberedSnapshot extends Snapshot {
  /** Rises with each game started. */
  readonly number: number
}

export async function gamesWhere(
  sql: Reader,
  condition: string,
  ...parameters: Parameter[]
): Promise<NumberedSnapshot[]> {
  type Row = SnapshotRow & { number: number | string }
  const rows = await sql.all<Row>(`${SNAPSHOTS} ${condition}`, parameters)
  return rows.map((row) => ({ ...toSnapshot(row), number: Number(row.number) }))
}

export async function gameWhere(
  sql: Reader,
  condition: string,
  ...parameters: Parameter[]
): Promise<Snapshot | null> {
  const row = await sql.one<SnapshotRow>(`${SNAPSHOTS} ${condition}`, parameters)
  return row ? toSnapshot(row) : null
}

/** The database refuses a player's second game in progress on one track. */
export async function insertGame(sql: Sql, game: Game, track: string): Promise<void> {
  await sql.run(
    `INSERT INTO games (id, player_id, list_id, kind, track, classic_word, date, version, data)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
    [
      game.id,
      game.playerId,
      game.list.id,
      game.kind,
      track,
      game.mode === 'CLASSIC' || game.mode === 'CLIMB' ? entryIdOf(game) : null,
      game.date,
      game.version,
      JSON.stringify(game),
    ],
  )
}

/** The game changed, or went, between being read and being written. */
export class VersionConflict extends Error {}

export async function updateGame(sql: Sql, game: Game): Promise<void> {
  const values = [JSON.stringify(game), game.version, game.id, game.version - 1]
  // Setting an indexed column rewrites its index even if the value stays, so only an ending does.
  const changed = await (game.ending === null
    ? sql.run('UPDATE games SET data = $1, version = $2 WHERE id = $3 AND version = $4', values)
    : sql.run(
        `UPDATE games SET data = $1, version = $2, track = NULL, abandoned_at = $5
         WHERE id = $3 AND version = $4`,
        [...values, game.status === 'ABANDONED' ? game.ending.at : null],
      ))
  if (changed === 0) throw new VersionConflict()
}

/** Stores and announces a game's next version. */
export async function storeGame(transaction: Transaction, snapshot: Snapshot): Promise<void> {
  await updateGame(transaction, snapshot.game)
  transaction.announce({ kind: 'game', snapshot })
}

export function findGame(sql: Reader, id: string): Promise<Snapshot | null> {
  return gameWhere(sql, 'games.id = $1', id)
}

export function findDailyGame(
  sql: Reader,
  playerId: string,
  listId: string,
  date: string,
): Promise<Snapshot | null> {
  return gameWhere(sql, 'player_id = $1 AND date = $2 AND list_id = $3', playerId, date, listId)
}

export function findGameOnTrack(
  sql: Reader,
  playerId: string,
  track: string,
): Promise<Snapshot | null> {
  return gameWhere(sql, 'player_id = $1 AND track = $2', playerId, track)
}

/** A player's games in progress by their tracks, locked against moves. */
export async function lockGamesInProgress(sql: Sql, playerId: string): Promise<Map<string, Game>> {
  const rows = await sql.all<GameRow & { track: string }>(
    `SELECT track, ${GAME_COLUMNS} FROM games
     WHERE player_id = $1 AND track IS NOT NULL ORDER BY track FOR UPDATE`,
    [playerId],
  )
  return new Map(rows.map((row) => [row.track, toGame(row)]))
}

/** Gives how many were removed. */
export function removeAbandonedGames(sql: Sql, before: string, limit: number): Promise<number> {
  return sql.run(
    'DELETE FROM games WHERE number IN (SELECT number FROM games WHERE abandoned_at < $1 LIMIT $2)',
    [before, limit],
  )
}
