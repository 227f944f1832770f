// A ward is a player with an owner: another player for a guest, a class for a pupil.
// Whoever adds a ward holds the lock of that player, or of that class's teacher.
import type { Player } from '../rules/player.js'
import type { Standing } from '../rules/standing.js'
import type { Reader, Sql } from './database.js'

export interface Pupil {
  readonly id: string
  readonly name: string
  readonly card: string
}

export interface GuestRow {
  readonly player: Player
  readonly joinedAt: string
  /** Both are null while a guest who has lost their last list finishes a word. */
  readonly listId: string | null
  readonly standing: Standing | null
}

const WITH_PLAYERS = 'wards JOIN players ON players.id = wards.player_id'
const ON_A_LIST = 'standings.player_id = wards.player_id AND is_removed = 0'

async function idsFrom(sql: Reader, query: string, ...parameters: string[]): Promise<string[]> {
  return (await sql.all<{ player_id: string }>(query, parameters)).map((row) => row.player_id)
}

/** One who is stored already gets this owner and card, and keeps their time of joining. */
export async function saveWard(
  sql: Sql,
  ward: { playerId: string; ownerId: string | null; card: string | null; joinedAt: string },
): Promise<void> {
  await sql.run(
    `INSERT INTO wards (player_id, owner_id, card, joined_at) VALUES ($1, $2, $3, $4)
     ON CONFLICT (player_id) DO UPDATE SET owner_id = excluded.owner_id, card = excluded.card`,
    [ward.playerId, ward.ownerId, ward.card, ward.joinedAt],
  )
}

export async function findCardHolder(sql: Reader, card: string): Promise<string | null> {
  return (await idsFrom(sql, 'SELECT player_id FROM wards WHERE card = $1', card))[0] ?? null
}

export async function isOwnerOf(sql: Reader, ownerId: string, playerId: string): Promise<boolean> {
  const query = 'SELECT 1 FROM wards WHERE player_id = $1 AND owner_id = $2'
  return (await sql.one(query, [playerId, ownerId])) !== undefined
}

/** All who go when this class or player does: its own wards, and those of a teacher's classes. */
export function wardsUnder(sql: Reader, ownerId: string): Promise<string[]> {
  const query = `SELECT player_id FROM wards WHERE owner_id IN (
    SELECT id FROM classes WHERE teacher_id = $1 UNION ALL SELECT $1
  )`
  return idsFrom(sql, query, ownerId)
}

/** In the order of the register. */
export async function pupilsOf(sql: Reader, classId: string): Promise<Pupil[]> {
  const rows = await sql.all<{ data: string; card: string }>(
    `SELECT data, card FROM ${WITH_PLAYERS} WHERE owner_id = $1 ORDER BY number`,
    [classId],
  )
  return rows.map(({ data, card }) => {
    const { id, name } = JSON.parse(data) as Player
    return { id, name: name ?? '', card }
  })
}

/** Newest first, and once for each list that a guest is on. */
export async function guestsOf(
  sql: Reader,
  { ownerId, listId }: { ownerId: string; listId: string | null },
  limit: number,
): Promise<GuestRow[]> {
  type Row = Pick<GuestRow, 'joinedAt' | 'listId'> & { player: string; standing: string | null }
  const rows = await sql.all<Row>(
    `SELECT players.data AS player, joined_at AS "joinedAt",
       list_id AS "listId", standings.data AS standing
     FROM ${WITH_PLAYERS} LEFT JOIN standings ON ${ON_A_LIST}
     WHERE owner_id = $1 ${listId === null ? '' : 'AND list_id = $3'}
     ORDER BY wards.number DESC LIMIT $2`,
    [ownerId, limit, ...(listId === null ? [] : [listId])],
  )
  return rows.map((row) => ({
    ...row,
    player: JSON.parse(row.player) as Player,
    standing: row.standing === null ? null : (JSON.parse(row.standing) as Standing),
  }))
}

/** Those on one list, or on any list by one author. */
export function guestsOn(sql: Reader, column: 'id' | 'author_id', id: string): Promise<string[]> {
  const query = `SELECT DISTINCT wards.player_id FROM wards JOIN standings ON ${ON_A_LIST}
    WHERE card IS NULL AND list_id IN (SELECT id FROM shared_lists WHERE ${column} = $1)`
  return idsFrom(sql, query, id)
}

/** The guests who are on no list: all of them, or this one if they are such a guest. */
export function strayGuests(sql: Reader, ...only: [] | [playerId: string]): Promise<string[]> {
  const query = `SELECT player_id FROM wards
    WHERE card IS NULL AND NOT EXISTS (SELECT 1 FROM standings WHERE ${ON_A_LIST})
    ${only.length === 0 ? '' : 'AND player_id = $1'}`
  return idsFrom(sql, query, ...only)
}

/** Whether a player has anything that a guest from the play link never has. */
export async function isMoreThanAGuest(sql: Reader, playerId: string): Promise<boolean> {
  const query = `SELECT 1 FROM games WHERE player_id = $1 AND kind <> 'SHARED'
    UNION ALL SELECT 1 FROM shared_lists WHERE author_id = $1
    UNION ALL SELECT 1 FROM classes WHERE teacher_id = $1
    UNION ALL SELECT 1 FROM wards WHERE owner_id = $1 LIMIT 1`
  return (await sql.one(query, [playerId])) !== undefined
}
