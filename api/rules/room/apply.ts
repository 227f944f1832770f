// The one way in which a room changes.
import type { Random } from '../chance.js'
import type { Entry } from '../entry.js'
import { Refusal } from '../refusal.js'
import { relayChat, type Relayed } from './chat.js'
import { hurry, pause, withClock } from './clock.js'
import { membersOfHost, refuseUnlessCreator, refuseUnlessHost } from './hosts.js'
import * as match from './match.js'
import { addAudience, join, removeMember, removeMembersOf } from './members.js'
import { guessIn, setWord, type Applied, type Sent } from './moves.js'
import { differ, type Options } from './options.js'
import { termsOf } from './terms.js'
import {
  findOwnMember,
  isInMatch,
  isWordOpen,
  stepEndsAt,
  type Phase,
  type Room,
  type RoomList,
} from './room.js'

export interface Source {
  readonly list: RoomList
  readonly pool: match.Pool
}

interface Move {
  readonly memberId: string
  readonly roundId: string
}

interface Advance {
  readonly playerId: string
  readonly step: number
  readonly to: Phase | null
  /** Needed in the lobby. */
  readonly source: Source | null
}

type PlayerCommand =
  | { readonly kind: 'JOIN'; readonly name: string }
  | { readonly kind: 'ADD_AUDIENCE'; readonly name: string }
  | { readonly kind: 'REMOVE_MEMBER'; readonly memberId: string }
  | { readonly kind: 'REMOVE_PLAYER' }
  | ({ readonly kind: 'GUESS' } & Move & Sent)
  | ({ readonly kind: 'SET_WORD'; readonly word: Entry | Refusal } & Move)
  | ({ readonly kind: 'CHAT' } & Relayed)
  | ({ readonly kind: 'ADVANCE' } & Advance)
  | { readonly kind: 'HURRY'; readonly memberId: string; readonly step: number }
  | { readonly kind: 'PAUSE'; readonly isPaused: boolean }
  | { readonly kind: 'UPDATE'; readonly options: Options; readonly list: RoomList }

export type Command =
  | (PlayerCommand & { readonly playerId: string })
  | { readonly kind: 'LIST_DELETED' }
  /** It names the deadline, so it does nothing a second time. */
  | { readonly kind: 'DEADLINE'; readonly deadline: number }

function nextStep(room: Room, { playerId, to, source }: Advance, random: Random): Room {
  if (to === 'REVEAL' && isWordOpen(room)) return match.reveal(room)
  if (to === 'FINISHED' && isInMatch(room)) return match.finish(room)
  if (room.phase !== 'LOBBY') return match.endStep(room)
  if (!source) throw new Error('A match needs words')
  // A host who starts a match that they have no part in is there to run it.
  const hostPlays = playerId !== room.hostId || membersOfHost(room).length > 0
  return match.startMatch({ ...room, hostPlays, list: source.list }, source.pool, random)
}

function advance(room: Room, command: Advance, random: Random): Room {
  const { step, to } = command
  if (step !== room.step || to === room.phase) return room
  const next = nextStep({ ...room, isPaused: false }, command, random)
  if (to === null || to === next.phase) return next
  const message = `A room cannot go from ${room.phase} to ${to}. Leave "to" out.`
  throw new Refusal('PHASE_OUT_OF_REACH', message)
}

function update(room: Room, options: Options, list: RoomList): Room {
  if (room.phase === 'LOBBY')
    return differ(options, room.options) ? { ...room, options, list } : room

  const { isLocked, hasChat } = options
  const allowed = { ...room, options: { ...room.options, isLocked, hasChat } }
  const inEffect = (each: Room): Options => {
    const terms = termsOf(each)
    return { ...each.options, ...terms, rounds: each.options.rounds ?? terms.rounds }
  }
  if (differ(inEffect({ ...room, options }), inEffect(allowed))) {
    const message = 'Outside the lobby only isLocked and hasChat can change. End the match first.'
    throw new Refusal('MATCH_UNDER_WAY', message)
  }
  return differ(allowed.options, room.options) ? allowed : room
}

function run(room: Room, command: Command, now: number, random: Random): Applied {
  if (command.kind === 'LIST_DELETED')
    return { room: { ...room, list: { ...room.list, name: '' } } }
  if (command.kind === 'DEADLINE') {
    return { room: command.deadline === stepEndsAt(room) ? match.passDeadline(room) : room }
  }
  const { playerId } = command
  switch (command.kind) {
    case 'JOIN':
      return { room: join(room, playerId, command.name) }
    case 'ADD_AUDIENCE':
      refuseUnlessCreator(room, playerId)
      return { room: addAudience(room, command.name) }
    case 'REMOVE_MEMBER':
      return { room: removeMember(room, playerId, command.memberId) }
    case 'REMOVE_PLAYER':
      return { room: removeMembersOf(room, playerId) }
    case 'GUESS': {
      const member = findOwnMember(room, playerId, command.memberId)
      return guessIn(room, member, command)
    }
    case 'SET_WORD': {
      const member = findOwnMember(room, playerId, command.memberId)
      return { room: setWord(room, member, command.roundId, command.word) }
    }
    case 'CHAT':
      refuseUnlessCreator(room, playerId)
      return { room: relayChat(room, command) }
    case 'HURRY': {
      const member = findOwnMember(room, playerId, command.memberId)
      return { room: hurry(room, member, command.step, now) }
    }
    case 'PAUSE':
      refuseUnlessHost(room, playerId)
      return { room: pause(room, command.isPaused) }
    case 'ADVANCE':
      refuseUnlessHost(room, playerId)
      return { room: advance(room, command, random) }
    case 'UPDATE':
      refuseUnlessHost(room, playerId)
      return { room: update(room, command.options, command.list) }
  }
}

/** Gives the room's next version, or the same object if nothing changes; or throws a refusal. */
export function apply(before: Room, command: Command, now: number, random: Random): Applied {
  const applied = run(before, command, now, random)
  if (applied.room === before) return applied

  const room = match.isStepSpent(applied.room) ? match.endStep(applied.room) : applied.room
  const timed = withClock(before, room, now)
  return { ...applied, room: { ...timed, version: before.version + 1, changedAt: now } }
}
