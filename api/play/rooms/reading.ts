import { Refusal } from '../../rules/refusal.js'
import { closesAt, type Room } from '../../rules/room/room.js'
import { viewOwn, viewRoom, type OwnView, type RoomView } from '../../rules/room/view.js'
import { findRoom } from '../../store/rooms.js'
import type { Services } from '../services.js'

export const unknownRoom = (): Refusal =>
  new Refusal('UNKNOWN_ROOM', 'There is no such room. It may have been closed.')

/** A room whose time is up is gone, though its row may not be yet. */
export async function findOpenRoom(services: Services, id: string): Promise<Room | null> {
  const room = await findRoom(services.database, id)
  return room && closesAt(room) > services.now() ? room : null
}

export async function getRoom(services: Services, id: string): Promise<RoomView | null> {
  const room = await findOpenRoom(services, id)
  return room && viewRoom(room)
}

export async function getOwnRoom(
  services: Services,
  playerId: string | null,
  id: string,
): Promise<OwnView | null> {
  const room = await findOpenRoom(services, id)
  return room && viewOwn(room, playerId)
}
