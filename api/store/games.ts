// A game is one JSON value. The other columns repeat only what queries and unique indexes need.
import { kindOf, type Game, type Setup } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import type { Snapshot } from '../rules/view.js'
import type { Reader, Sql, Transaction } from './database.js'

export interface SnapshotRow {
  game: string
  player: string
}

export const SNAPSHOT_COLUMNS = 'games.data AS game, players.data AS player'
export const WITH_PLAYERS = 'games JOIN players ON players.id = games.player_id'
const SNAPSHOTS = `SELECT ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS}`
const BY_ID = `${SNAPSHOTS} WHERE games.id = $1`

export function toSnapshot(row: SnapshotRow): Snapshot {
  return { game: JSON.parse(row.game) as Game, player: JSON.parse(row.player) as Player }
}

export const ORDINARY_SLOT = 'ordinary'

/** A player has at most one game in progress in each slot. The column is called `seat`. */
export function slotOf(game: Pick<Setup, 'mode' | 'list' | 'date'>): string {
  if (kindOf(game) === 'ORDINARY') return ORDINARY_SLOT
  return game.date === null ? game.list.id : `${game.date} ${game.list.id}`
}

export async function insertGame(sql: Sql, game: Game): Promise<void> {
  await sql.run(
    `INSERT INTO games (id, player_id, list_id, seat, classic_word, date, position, version, data)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
    [
      game.id,
      game.playerId,
      game.list.id,
      slotOf(game),
      game.mode === 'CLASSIC' ? game.secret.word : null,
      game.date,
      game.position,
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
        `UPDATE games SET data = $1, version = $2, seat = NULL, abandoned_at = $5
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

export async function findGame(sql: Reader, id: string): Promise<Snapshot | null> {
  const row = await sql.one<SnapshotRow>(BY_ID, [id])
  return row ? toSnapshot(row) : null
}

export async function findDailyGame(
  sql: Reader,
  playerId: string,
  listId: string,
  date: string,
): Promise<Snapshot | null> {
  const query = `${SNAPSHOTS} WHERE player_id = $1 AND date = $2 AND list_id = $3`
  const row = await sql.one<SnapshotRow>(query, [playerId, date, listId])
  return row ? toSnapshot(row) : null
}

export async function findGameInSlot(
  sql: Reader,
  playerId: string,
  slot: string,
): Promise<Snapshot | null> {
  const query = `${SNAPSHOTS} WHERE player_id = $1 AND seat = $2`
  const row = await sql.one<SnapshotRow>(query, [playerId, slot])
  return row ? toSnapshot(row) : null
}

/** A player's games in progress, locked against moves. */
export async function lockGamesInProgress(sql: Sql, playerId: string): Promise<Game[]> {
  const rows = await sql.all<{ data: string }>(
    'SELECT data FROM games WHERE player_id = $1 AND seat IS NOT NULL ORDER BY seat FOR UPDATE',
    [playerId],
  )
  return rows.map((row) => JSON.parse(row.data) as Game)
}

/** Gives how many were removed. */
export function removeAbandonedGames(sql: Sql, before: string, limit: number): Promise<number> {
  return sql.run(
    'DELETE FROM games WHERE number IN (SELECT number FROM games WHERE abandoned_at < $1 LIMIT $2)',
    [before, limit],
  )
}
