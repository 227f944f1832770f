import { apply } from '../../rules/room/apply.js'
import { closesAt } from '../../rules/room/room.js'
import type { Transaction } from '../../store/database.js'
import { lockRoomsOf, removeRoom, storeRoom } from '../../store/rooms.js'
import type { StoreServices } from '../services.js'

/** Closes a locked player's rooms, and takes their members out of everyone else's. */
export async function leaveAllRooms(
  { now, random }: StoreServices,
  sql: Transaction,
  playerId: string,
): Promise<void> {
  for (const room of await lockRoomsOf(sql, playerId)) {
    if (room.hostId === playerId || closesAt(room) <= now()) await removeRoom(sql, room.id)
    else {
      const left = apply(room, { kind: 'REMOVE_PLAYER', playerId }, now(), random)
      await storeRoom(sql, room, left.room)
    }
  }
}

/** Takes a list's name out of its author's rooms. A match under way has its words already. */
export async function withdrawList(
  { now, random }: StoreServices,
  sql: Transaction,
  authorId: string,
  listId: string,
): Promise<void> {
  for (const room of await lockRoomsOf(sql, authorId)) {
    if (room.options.wordListId !== listId || closesAt(room) <= now()) continue
    await storeRoom(sql, room, apply(room, { kind: 'LIST_DELETED' }, now(), random).room)
  }
}
