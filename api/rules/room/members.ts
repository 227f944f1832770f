import { LIMITS } from '../limits.js'
import { Refusal } from '../refusal.js'
import { isHost } from './hosts.js'
import { takeDown } from './match.js'
import {
  findMember,
  findOwnMember,
  sitsOut,
  UNPLAYED,
  withMember,
  type Member,
  type Room,
} from './room.js'
import { matchRoundsWithout } from './setters.js'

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

function admit(room: Room, who: Pick<Member, 'playerId' | 'name' | 'isAudience'>): Room {
  refuseIfNoPlace(room, who.playerId)
  const member = {
    ...who,
    ...UNPLAYED,
    number: room.lastJoined + 1,
    wins: 0,
    score: 0,
    missed: 0,
    queuedAt: room.version,
    losesTurn: false,
    knowsWord: who.playerId === room.round?.authorId,
  }
  return { ...room, members: [...room.members, member], lastJoined: member.number }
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
  const hostPlays = room.hostPlays || playerId === room.hostId
  return admit({ ...room, hostPlays }, { playerId, name, isAudience: false })
}

/** Gives the host one member for called-out letters, whatever the lock and the others' names. */
export function addAudience(room: Room, wanted: string): Room {
  if (room.members.some(({ isAudience }) => isAudience)) return room
  const namesake = memberNamed(room, wanted)
  if (namesake?.playerId === room.hostId) return withMember(room, namesake, { isAudience: true })
  let name = wanted
  for (let count = 2; memberNamed(room, name); count++) name = `${wanted} ${count}`
  return admit(room, { playerId: room.hostId, name, isAudience: true })
}

function without(room: Room, leaver: Member): Room {
  const members = room.members.filter(({ number }) => number !== leaver.number)
  return { ...room, members, matchRounds: matchRoundsWithout(room, leaver) }
}

export function removeMember(room: Room, playerId: string, memberId: string): Room {
  const leaver = isHost(room, playerId)
    ? findMember(room, memberId)
    : findOwnMember(room, playerId, memberId)
  const isAuthor = leaver.playerId === room.round?.authorId && sitsOut(room, leaver)
  const rest = without(room, leaver)
  // Among friends, the word of one who leaves is played on. In a class it goes, or a pupil could
  // set an unkind word and leave, and the teacher would have nobody to remove.
  return isAuthor && (leaver.playerId !== playerId || room.options.keepsHost)
    ? takeDown(rest)
    : rest
}

export function removeMembersOf(room: Room, playerId: string): Room {
  const rest = room.members.filter((member) => member.playerId === playerId).reduce(without, room)
  return room.round?.authorId === playerId ? takeDown(rest) : rest
}
