// Who runs a room. Its creator always may; where they play, a member stands in while they are gone.
import { Refusal } from '../refusal.js'
import { isAway, type Member, type Room } from './room.js'

export const membersOfHost = ({ members, hostId }: Room): Member[] =>
  members.filter(({ playerId, isAudience }) => playerId === hostId && !isAudience)

export const canHostingPass = (room: Room): boolean => room.hostPlays && !room.options.keepsHost

export function standInOf(room: Room): Member | null {
  if (!canHostingPass(room) || !membersOfHost(room).every(isAway)) return null
  return room.members.find((member) => member.playerId !== room.hostId && !isAway(member)) ?? null
}

/** The player whom the room waits for, where only a host can go on. */
export const actingHostOf = (room: Room): string => standInOf(room)?.playerId ?? room.hostId

export const isHost = (room: Room, playerId: string | null): boolean =>
  playerId === room.hostId || playerId === actingHostOf(room)

export function refuseUnlessHost(room: Room, playerId: string): void {
  if (!isHost(room, playerId)) throw new Refusal('NOT_THE_HOST', 'Only the host can do that.')
}

export function refuseUnlessCreator(room: Room, playerId: string): void {
  if (playerId === room.hostId) return
  throw new Refusal('NOT_THE_HOST', 'Only the host who opened the room can do that.')
}
