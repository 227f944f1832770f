import { LIMITS } from '../limits.js'
import { Refusal } from '../refusal.js'
import { findMember, findOwnMember, withMember, type Member, type Room } from './room.js'

/** What a member has at the start of each round. */
export const UNPLAYED = { roundScore: 0, vote: null, wrongWords: [], race: null } as const

/** Names that differ only in case, spacing or what cannot be seen are one name. */
function foldName(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  // By way of capitals, ß meets ss and ς meets σ.
  return visible.replace(/\s+/g, ' ').trim().toLowerCase().toUpperCase()
}

export function memberNamed({ members }: Room, name: string): Member | undefined {
  const folded = foldName(name)
  return members.find((member) => foldName(member.name) === folded)
}

function refuseIfNoPlace({ members, hostId }: Room, playerId: string): void {
  if (members.length >= LIMITS.membersPerRoom) {
    const limit = LIMITS.membersPerRoom
    throw new Refusal('ROOM_FULL', `This room is full: it holds ${limit} members.`, { limit })
  }
  const own = members.filter((member) => member.playerId === playerId)
  if (playerId !== hostId && own.length >= LIMITS.membersPerPlayer) {
    const limit = LIMITS.membersPerPlayer
    const message = `A player may have ${limit} members in a room. Remove one first.`
    throw new Refusal('TOO_MANY_MEMBERS', message, { limit })
  }
}

export function join(room: Room, playerId: string, name: string): Room {
  const namesake = memberNamed(room, name)
  if (namesake?.playerId === playerId) {
    return namesake.missed === 0 ? room : withMember(room, namesake, { missed: 0 })
  }
  if (room.options.isLocked) {
    throw new Refusal('ROOM_LOCKED', 'This room is locked. Ask its host to unlock it.')
  }
  if (namesake) throw new Refusal('NAME_IN_USE', 'Someone in the room has that name. Pick another.')
  refuseIfNoPlace(room, playerId)

  const number = room.lastJoined + 1
  const member = { number, playerId, name, score: 0, missed: 0, ...UNPLAYED }
  return { ...room, members: [...room.members, member], lastJoined: number }
}

function without(room: Room, isLeaving: (member: Member) => boolean): Room {
  const members = room.members.filter((member) => !isLeaving(member))
  return members.length === room.members.length ? room : { ...room, members }
}

export function removeMember(room: Room, playerId: string, memberId: string): Room {
  const leaver =
    playerId === room.hostId ? findMember(room, memberId) : findOwnMember(room, playerId, memberId)
  return without(room, (member) => member === leaver)
}

export function removeMembersOf(room: Room, playerId: string): Room {
  return without(room, (member) => member.playerId === playerId)
}
