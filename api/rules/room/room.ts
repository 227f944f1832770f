// A room, and what can be read off one. It is stored as JSON, so a new shape needs a migration;
// a new option does not.
import { DAY_MS } from '../calendar.js'
import { languageOf, type Language } from '../language.js'
import type { Puzzle, Status } from '../puzzle.js'
import { Refusal } from '../refusal.js'
import type { Options } from './options.js'

export type Phase = 'LOBBY' | 'SETTING' | 'PLAYING' | 'REVEAL' | 'FINISHED'

/** What a room keeps of its list, so that it outlives it. */
export interface RoomList {
  readonly name: string
  readonly language: string
  readonly defaultAttempts: number
}

/** One member's board in a race. 200 whole puzzles would be too much to store at every guess. */
export interface Race {
  readonly tried: readonly string[]
  readonly status: Status
  readonly revealedCount: number
  readonly attemptsLeft: number
  /** Among the winners, from 1. */
  readonly place: number | null
}

export interface Member {
  /** In joining order, and never given out twice. */
  readonly number: number
  readonly playerId: string
  readonly name: string
  readonly score: number
  /** Deadlines of theirs that passed one after another with nothing sent. */
  readonly missed: number
  readonly roundScore: number
  /** In the open vote: a letter, or a wrong word. */
  readonly vote: string | null
  readonly wrongWords: readonly string[]
  readonly race: Race | null
}

/** Who was behind a guess on the shared board, and what it earned each of them. */
export interface Credit {
  /** Null for a letter that won a vote. */
  readonly member: number | null
  readonly voteCount: number | null
  readonly points: number
}

export interface Round {
  readonly id: string
  readonly number: number
  readonly setter: number | null
  readonly guesser: number | null
  /** Null until there is a word. In a race nobody guesses at this one. */
  readonly puzzle: Puzzle | null
  /** One for each of the puzzle's guesses. */
  readonly credits: readonly Credit[]
  /** Of a race, counting those who have left since. */
  readonly winners: number
}

export type Word = Pick<Puzzle, 'secret' | 'clue'>

export interface Room {
  readonly id: string
  readonly code: string
  readonly hostId: string
  readonly version: number
  readonly changedAt: number
  readonly options: Options
  readonly list: RoomList
  readonly phase: Phase
  readonly step: number
  readonly deadline: number | null
  readonly members: readonly Member[]
  /** The numbers of the members who last joined, had a turn and were asked for a word. */
  readonly lastJoined: number
  readonly lastGuesser: number
  readonly lastSetter: number
  /** Fixed when the match starts. */
  readonly matchRounds: number | null
  /** Drawn when the match starts, and not yet played. */
  readonly words: readonly Word[]
  /** Newest first. */
  readonly wordsMet: readonly string[]
  readonly round: Round | null
}

export const MISSES_UNTIL_AWAY = 2

export function newRoom(
  setup: Pick<Room, 'id' | 'code' | 'hostId' | 'options' | 'list'>,
  now: number,
): Room {
  return {
    ...setup,
    version: 1,
    changedAt: now,
    phase: 'LOBBY',
    step: 1,
    deadline: null,
    members: [],
    lastJoined: 0,
    lastGuesser: 0,
    lastSetter: 0,
    matchRounds: null,
    words: [],
    wordsMet: [],
    round: null,
  }
}

export const closesAt = (room: Room): number => room.changedAt + DAY_MS

export const languageIn = (room: Room): Language => languageOf(room.list.language)

// A member's id names their room, so a guess finds the room with no look-up.
export const memberIdOf = (room: Room, member: Member): string => `${room.id}.${member.number}`
export const roomIdIn = (memberId: string): string => memberId.split('.', 1)[0] ?? ''

export const isAway = (member: Member): boolean => member.missed >= MISSES_UNTIL_AWAY

export function guessersOf({ members, round }: Room): Member[] {
  return members.filter(({ number }) => number !== round?.setter)
}

export function presentGuessersOf(room: Room): Member[] {
  return guessersOf(room).filter((member) => !isAway(member))
}

export const isEveryGuesserAway = (room: Room): boolean => guessersOf(room).every(isAway)

/** In joining order. Those who are away are passed over, unless all are. */
export function nextAfter(last: number, members: readonly Member[]): number | null {
  const present = members.filter((member) => !isAway(member))
  const candidates = present.length > 0 ? present : members
  return (candidates.find(({ number }) => number > last) ?? candidates[0])?.number ?? null
}

export function findMember(room: Room, memberId: string): Member {
  const member = room.members.find((each) => memberIdOf(room, each) === memberId)
  if (member) return member
  throw new Refusal('UNKNOWN_MEMBER', 'There is no such member. Run joinRoom to join again.')
}

export function findOwnMember(room: Room, playerId: string, memberId: string): Member {
  const member = findMember(room, memberId)
  if (member.playerId === playerId) return member
  throw new Refusal('NOT_YOUR_MEMBER', "This is another player's member. See myRoom for yours.")
}

export function refuseUnlessHost(room: Room, playerId: string): void {
  if (room.hostId !== playerId) throw new Refusal('NOT_THE_HOST', 'Only the host can do that.')
}

export function withMember(room: Room, { number }: Member, changes: Partial<Member>): Room {
  const members = room.members.map((old) => (old.number === number ? { ...old, ...changes } : old))
  return { ...room, members }
}

export function withRound(room: Room, changes: Partial<Round>): Room {
  return { ...room, round: room.round && { ...room.round, ...changes } }
}

export function withPoints(member: Member, points: number): Member {
  return { ...member, score: member.score + points, roundScore: member.roundScore + points }
}
