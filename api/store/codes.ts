// Rooms and shared lists draw their codes from one table, so that no code means two things.
import type { Reader, Sql } from './database.js'
import { lockSharedList } from './shared-lists.js'

export interface Code {
  readonly code: string
  readonly roomId: string | null
  readonly listId: string | null
  /** Null for a room's, which lasts as long as the room. */
  readonly expiresAt: string | null
}

const CODES =
  'SELECT code, room_id AS "roomId", list_id AS "listId", expires_at AS "expiresAt" FROM codes'

export function findCode(sql: Reader, code: string): Promise<Code | undefined> {
  return sql.one(`${CODES} WHERE code = $1`, [code])
}

/** Takes the list's lock, so that it gets one code and is not deleted meanwhile. */
export async function lockListCode(sql: Sql, listId: string): Promise<Code | undefined> {
  await lockSharedList(sql, listId)
  return sql.one(`${CODES} WHERE list_id = $1`, [listId])
}

/** False if the code is taken. */
export async function insertCode(sql: Sql, given: Code): Promise<boolean> {
  const inserted = await sql.run(
    `INSERT INTO codes (code, room_id, list_id, expires_at) VALUES ($1, $2, $3, $4)
     ON CONFLICT (code) DO NOTHING`,
    [given.code, given.roomId, given.listId, given.expiresAt],
  )
  return inserted === 1
}

export async function removeCode(sql: Sql, code: string): Promise<void> {
  await sql.run('DELETE FROM codes WHERE code = $1', [code])
}

export async function removeExpiredCodes(sql: Sql, now: string): Promise<void> {
  await sql.run('DELETE FROM codes WHERE expires_at <= $1', [now])
}
