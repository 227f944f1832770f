// A room is one JSON value. Lock any players first, then rooms in the order of their ids.
import QuickLRU from 'quick-lru'
import { withEveryOption } from '../rules/room/options.js'
import { closesAt, stepEndsAt, type Room } from '../rules/room/room.js'
import { viewRoom } from '../rules/room/view.js'
import type { Reader, Sql, Transaction } from './database.js'

/** Above this many members, a change within a step is announced without the room itself. */
const CROWD = 16

/** In bytes. A row that keeps its size is overwritten in place, where SQLite would else move it. */
const SIZE_STEP = 512

/** Spares a busy room its parsing. An entry is used only for a row that has the very same text. */
const lastWritten = new QuickLRU<string, { data: string; room: Room }>({ maxSize: 64 })
const LONGEST_REMEMBERED = 100_000

interface RoomRow {
  id: string
  data: string
}

function toRoom({ id, data }: RoomRow): Room {
  const known = lastWritten.get(id)
  return known?.data === data ? known.room : withEveryOption(JSON.parse(data) as Room)
}

function toData(room: Room): string {
  const json = JSON.stringify(room)
  const data = json + ' '.repeat(SIZE_STEP - (Buffer.byteLength(json) % SIZE_STEP))
  if (data.length <= LONGEST_REMEMBERED) lastWritten.set(room.id, { data, room })
  return data
}

const toText = (time: number): string => new Date(time).toISOString()
const dueTimeOf = (room: Room): number => stepEndsAt(room) ?? closesAt(room)

export async function findRoom(sql: Reader, id: string): Promise<Room | null> {
  const row = await sql.one<RoomRow>('SELECT id, data FROM rooms WHERE id = $1', [id])
  return row ? toRoom(row) : null
}

export async function lockRoom(sql: Sql, id: string): Promise<Room | null> {
  const row = await sql.one<RoomRow>('SELECT id, data FROM rooms WHERE id = $1 FOR UPDATE', [id])
  return row ? toRoom(row) : null
}

/** Those that a player hosts or has ever joined. */
export async function lockRoomsOf(sql: Sql, playerId: string): Promise<Room[]> {
  const rows = await sql.all<RoomRow>(
    `SELECT id, data FROM rooms WHERE id IN (
       SELECT id FROM rooms WHERE host_id = $1
       UNION SELECT room_id FROM room_players WHERE player_id = $1
     ) ORDER BY id FOR UPDATE`,
    [playerId],
  )
  return rows.map(toRoom)
}

/** The last changed comes first. */
export async function roomsHostedBy(sql: Reader, hostId: string): Promise<string[]> {
  const query = 'SELECT id FROM rooms WHERE host_id = $1 ORDER BY changed_at DESC, number DESC'
  return (await sql.all<{ id: string }>(query, [hostId])).map(({ id }) => id)
}

export async function countRooms(sql: Reader): Promise<number> {
  const row = await sql.one<{ count: number | string }>('SELECT count(*) AS count FROM rooms', [])
  return Number(row?.count)
}

export interface Due {
  readonly id: string
  /** The room's deadline or, if it has none, when it closes. */
  readonly at: number
}

export async function roomsDueBy(sql: Reader, time: number, limit: number): Promise<Due[]> {
  const rows = await sql.all<{ id: string; due_at: string }>(
    'SELECT id, due_at FROM rooms WHERE due_at <= $1 ORDER BY due_at LIMIT $2',
    [toText(time), limit],
  )
  return rows.map((row) => ({ id: row.id, at: Date.parse(row.due_at) }))
}

export async function insertRoom(sql: Sql, room: Room): Promise<void> {
  await sql.run(
    'INSERT INTO rooms (id, changed_at, due_at, data, host_id) VALUES ($1, $2, $3, $4, $5)',
    [room.id, toText(room.changedAt), toText(dueTimeOf(room)), toData(room), room.hostId],
  )
}

/** Stores and announces what a locked room has become. */
export async function storeRoom(sql: Transaction, before: Room, room: Room): Promise<void> {
  if (room === before) return
  const values = [room.id, toText(room.changedAt), toData(room)]
  // Setting an indexed column rewrites its index even if the value stays.
  await (dueTimeOf(room) === dueTimeOf(before)
    ? sql.run('UPDATE rooms SET changed_at = $2, data = $3 WHERE id = $1', values)
    : sql.run('UPDATE rooms SET changed_at = $2, data = $3, due_at = $4 WHERE id = $1', [
        ...values,
        toText(dueTimeOf(room)),
      ]))
  const isSameWait = room.step === before.step && room.isPaused === before.isPaused
  const isStir = room.members.length > CROWD && isSameWait
  sql.announce(isStir ? { kind: 'crowd', id: room.id } : { kind: 'room', room: viewRoom(room) })
}

export async function addRoomPlayer(sql: Sql, roomId: string, playerId: string): Promise<void> {
  await sql.run(
    'INSERT INTO room_players (player_id, room_id) VALUES ($1, $2) ON CONFLICT DO NOTHING',
    [playerId, roomId],
  )
}

/** Its code goes with it, and its watchers are ended. */
export async function removeRoom(sql: Transaction, id: string): Promise<void> {
  await sql.run('DELETE FROM rooms WHERE id = $1', [id])
  lastWritten.delete(id)
  sql.announce({ kind: 'closure', id })
}
