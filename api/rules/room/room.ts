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
  /** Empty once the list has been deleted. */
  readonly name: string
  readonly language: string
  /** How many of its words the options allow. */
  readonly size: number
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

/** One who votes and scores: a member, or someone in a stream's chat. */
export interface Contestant {
  readonly name: string
  readonly score: number
  readonly roundScore: number
  /** In the open vote: a letter or a word. */
  readonly vote: string | null
}

export interface Member extends Contestant {
  /** In joining order, and never given out twice. */
  readonly number: number
  readonly playerId: string
  /** Whether the host plays it for those who call out letters. */
  readonly isAudience: boolean
  readonly wins: number
  /** The room's version when they joined, or were last due to set a word. The lowest sets next. */
  readonly queuedAt: number
  readonly losesTurn: boolean
  /** Deadlines of theirs that passed one after another with nothing sent. */
  readonly missed: number
  /** Whether their player had set this round's word when they joined. */
  readonly knowsWord: boolean
  /** Those of this round that never reached a board. */
  readonly wrongWords: readonly string[]
  readonly race: Race | null
}

export interface Chatter extends Contestant {
  readonly id: string
}

export interface Chat {
  /** Those who have voted in this match. */
  readonly chatters: readonly Chatter[]
  /** Votes that ran out one after another with nothing heard from the chat. */
  readonly missed: number
}

/** Who was behind a guess on the shared board, and what it earned each of them. */
export interface Credit {
  /** Null for a letter that won a vote, and for a word that several sent. */
  readonly member: number | null
  /** The first chatter to send the right word. */
  readonly chatter?: string
  readonly voteCount: number | null
  readonly points: number
}

export interface Round {
  readonly id: string
  readonly number: number
  readonly setter: number | null
  /** The player who typed the word, even if their member has left since. */
  readonly authorId: string | null
  readonly guesser: number | null
  /** Null until there is a word, and once it is taken down. In a race nobody guesses at this one. */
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
  /** Who opened it. See hosts.ts for who else may run it. */
  readonly hostId: string
  readonly hostPlays: boolean
  readonly version: number
  readonly changedAt: number
  readonly options: Options
  readonly list: RoomList
  readonly phase: Phase
  readonly step: number
  readonly deadline: number | null
  /** When the step began, or last stopped or went on. */
  readonly stoodSince: number
  /** Whether the deadline is one that a member asked for. */
  readonly isHurried: boolean
  readonly isPaused: boolean
  /** What a paused step has left of its time. */
  readonly msLeft: number | null
  readonly members: readonly Member[]
  readonly chat: Chat
  /** The numbers of the members who last joined and last had a turn. */
  readonly lastJoined: number
  readonly lastGuesser: number
  /** Fixed when the match starts, but for the rounds that leavers would have set. */
  readonly matchRounds: number | null
  /** Drawn when the match starts, and not yet played. */
  readonly words: readonly Word[]
  /** Newest first. */
  readonly wordsMet: readonly string[]
  readonly round: Round | null
}

export const MISSES_UNTIL_AWAY = 2

/** What a member has at the start of each round. */
export const UNPLAYED = {
  roundScore: 0,
  knowsWord: false,
  vote: null,
  wrongWords: [],
  race: null,
} as const

export const EMPTY_CHAT: Chat = { chatters: [], missed: 0 }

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
    stoodSince: now,
    isHurried: false,
    isPaused: false,
    msLeft: null,
    hostPlays: false,
    members: [],
    chat: EMPTY_CHAT,
    lastJoined: 0,
    lastGuesser: 0,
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

export const isAway = ({ missed }: Member | Chat): boolean => missed >= MISSES_UNTIL_AWAY

export const hasChat = ({ options }: Room): boolean => options.hasChat && options.style === 'VOTE'

/** A relay gathers messages for half a second, or for a whole one in a hidden tab, and then sends them. */
const RELAY_GRACE_MS = 1500

/** When the step ends by itself. A chat's vote waits for what was read before the clock ran out. */
export function stepEndsAt(room: Room): number | null {
  const grace = hasChat(room) && room.phase === 'PLAYING' ? RELAY_GRACE_MS : 0
  return room.deadline === null ? null : room.deadline + grace
}

export const isChatPresent = (room: Room): boolean => hasChat(room) && !isAway(room.chat)

export const contestantsOf = ({ members, chat }: Room): (Member | Chatter)[] => [
  ...members,
  ...chat.chatters,
]

export const isWordOpen = ({ phase }: Room): boolean => phase === 'SETTING' || phase === 'PLAYING'

export const isInMatch = (room: Room): boolean => isWordOpen(room) || room.phase === 'REVEAL'

export const sitsOut = ({ round }: Room, member: Member): boolean =>
  member.knowsWord || member.number === round?.setter

export function guessersOf(room: Room): Member[] {
  return room.members.filter((member) => !sitsOut(room, member))
}

export function presentGuessersOf(room: Room): Member[] {
  return guessersOf(room).filter((member) => !isAway(member))
}

/** Whether a match has nobody there to guess. */
export const isDeserted = (room: Room): boolean =>
  isInMatch(room) && !isChatPresent(room) && guessersOf(room).every(isAway)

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

export function withMember(room: Room, { number }: Member, changes: Partial<Member>): Room {
  const members = room.members.map((old) => (old.number === number ? { ...old, ...changes } : old))
  return { ...room, members }
}

export function withEach(room: Room, change: (member: Member) => Partial<Member> | false): Room {
  return { ...room, members: room.members.map((member) => ({ ...member, ...change(member) })) }
}

export function withContestants(
  room: Room,
  change: (contestant: Member | Chatter) => Partial<Contestant> | false,
): Room {
  const chatters = room.chat.chatters.map((chatter) => ({ ...chatter, ...change(chatter) }))
  return { ...withEach(room, change), chat: { ...room.chat, chatters } }
}

export function withRound(room: Room, changes: Partial<Round>): Room {
  return { ...room, round: room.round && { ...room.round, ...changes } }
}

export function earn({ score, roundScore }: Contestant, points: number): Partial<Contestant> {
  return { score: score + points, roundScore: roundScore + points }
}
