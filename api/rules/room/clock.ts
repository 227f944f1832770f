// When a step ends by itself: the room's own clock, a pause, and the clock that a member asks for.
import { Refusal } from '../refusal.js'
import { canHostingPass } from './hosts.js'
import { hasChat, isDeserted, isInMatch, withMember, type Member, type Room } from './room.js'
import { termsOf } from './terms.js'

const SETTING_SECONDS = 60
const REVEAL_SECONDS = 8
const PATIENCE_MS = 60_000
const HURRY_MS = 30_000

/** What the room needs in order to go on. */
export function needOf(room: Room): 'HOST' | 'COMEBACK' | 'MOVE' {
  if (room.isPaused || !isInMatch(room)) return 'HOST'
  return isDeserted(room) ? 'COMEBACK' : 'MOVE'
}

/** From when a member may put a clock on the step. Null if it has one, or one would not help. */
export function hurryTimeOf(room: Room): number | null {
  const need = needOf(room)
  const helps = need === 'MOVE' || (need === 'HOST' && canHostingPass(room))
  return helps && room.deadline === null ? room.stoodSince + PATIENCE_MS : null
}

export function hurry(room: Room, member: Member, step: number, now: number): Room {
  if (step !== room.step || room.deadline !== null) return room
  if (now < (hurryTimeOf(room) ?? Infinity)) {
    throw new Refusal('CANNOT_HURRY', "This step takes no clock now. See the room's hurryAt.")
  }
  return { ...withMember(room, member, { missed: 0 }), isHurried: true, deadline: now + HURRY_MS }
}

export function pause(room: Room, isPaused: boolean): Room {
  return isInMatch(room) && isPaused !== room.isPaused ? { ...room, isPaused } : room
}

export function refuseIfPaused({ isPaused }: Room): void {
  if (isPaused) throw new Refusal('ROOM_PAUSED', 'The host has paused the match. Wait for them.')
}

function secondsFor(room: Room): number {
  const { stepSeconds } = termsOf(room)
  // Letters that are only called out go at the host's pace.
  const isCalledOut = !hasChat(room) && room.members.every(({ isAudience }) => isAudience)
  if (stepSeconds === 0 || isCalledOut || needOf(room) !== 'MOVE') return 0
  if (room.phase === 'PLAYING') return stepSeconds
  return room.phase === 'SETTING' ? SETTING_SECONDS : REVEAL_SECONDS
}

/** What the room's own clock had left, whether it ran or was paused. */
function msLeftIn({ deadline, isHurried, msLeft }: Room, now: number): number | null {
  return deadline === null || isHurried ? msLeft : Math.max(deadline - now, 0)
}

/** The clock starts afresh with each step, and when someone comes back to a deserted room. */
export function withClock(before: Room, room: Room, now: number): Room {
  const isSameStep = room.step === before.step
  const isSameWait = isSameStep && needOf(room) === needOf(before)
  if (isSameWait && room.isHurried) return room

  const seconds = secondsFor(room)
  const msLeft = isSameStep ? msLeftIn(before, now) : null
  const running = isSameWait ? before.deadline : null
  return {
    ...room,
    deadline: seconds === 0 ? null : (running ?? now + (msLeft ?? seconds * 1000)),
    stoodSince: isSameWait ? room.stoodSince : now,
    isHurried: false,
    msLeft: room.isPaused ? msLeft : null,
  }
}
