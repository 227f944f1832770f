// What the pages work out from a room. Nothing here needs a browser.
import type {
  KeyFragment,
  MemberFragment,
  PuzzleFragment,
  RoomFragment,
} from '../graphql/generated/operations.js'

export type Room = RoomFragment
export type Round = NonNullable<Room['round']>
export type Move = Round['moves'][number]
export type Member = MemberFragment
export type Puzzle = PuzzleFragment

/** How many of the leading members come with each event. */
export const LEADERS = { phone: 8, hostInLobby: 16, everyone: 200 }

/** What a device knows of a room besides its events. */
export interface Own {
  isHost: boolean
  wordListId: string | null
  language: string
  keys: KeyFragment[]
  digraphs: string[]
  /** How far the server's clock is ahead of the device's, in milliseconds. */
  clockLead: number
  members: Member[]
  /** By member. Each holds only for the round or the step that it names. */
  boards: Partial<Record<string, { roundId: string | undefined; puzzle: Puzzle | null }>>
  votes: Partial<Record<string, { step: number; text: string | null }>>
}

/** The member whom a device plays for just now. */
export interface Seat {
  member: Member
  /** Their own board in a race, else the shared one. */
  puzzle: Puzzle | null
  vote: string | null
  isSetter: boolean
  canGuess: boolean
}

export const isLetter = (text: string): boolean => [...text].length === 1

export const blanksIn = ({ board }: Puzzle): number => board.split('-').length - 1

export const formatCode = (code: string): string => code.replace(/^(\d{4})(?=\d)/, '$1 ')

export const isWordOpen = ({ phase }: Room): boolean => phase === 'SETTING' || phase === 'PLAYING'

/** A room with a clock loses its deadline only when every guesser is away. */
export const isPaused = (room: Room): boolean =>
  isWordOpen(room) && room.stepSeconds > 0 && room.deadline === null

function seatOf(room: Room, own: Own, member: Member): Seat {
  const { phase, style, round, step } = room
  const board = own.boards[member.id]
  const cast = own.votes[member.id]
  const vote = cast?.step === step ? cast.text : null
  const isSetter = round?.setter?.id === member.id
  const mayGuess = {
    TURNS: round?.guesser?.id === member.id || isPaused(room),
    VOTE: vote === null || isLetter(vote),
    RACE: member.status === 'IN_PROGRESS',
  }
  const puzzle = (board?.roundId === round?.id ? board?.puzzle : null) ?? round?.puzzle ?? null
  return {
    member,
    puzzle: puzzle && { ...puzzle, status: member.status ?? puzzle.status },
    vote,
    isSetter,
    canGuess: phase === 'PLAYING' && !isSetter && mayGuess[style],
  }
}

/** Of those who share a device: whoever the room waits for, unless another has asked to go. */
export function findSeat(room: Room, own: Own, members: Member[], chosenId?: string): Seat | null {
  const seats = members.map((member) => seatOf(room, own, member))
  const guessers = seats.filter(({ canGuess }) => canGuess)
  return (
    seats.find(({ isSetter }) => isSetter && room.phase === 'SETTING') ??
    guessers.find(({ member }) => member.id === chosenId) ??
    guessers.find(({ member }) => !member.hasVoted) ??
    guessers.at(-1) ??
    seats.find(({ isSetter }) => !isSetter) ??
    seats[0] ??
    null
  )
}

/** Whether a member has voted or raced in a way that this page has not heard of, as in another tab. */
export function hasUnseenMove(room: Room, own: Own, member: Member): boolean {
  const { puzzle, vote } = seatOf(room, own, member)
  const start = room.round?.puzzle
  if (member.status === null || !puzzle || !start) return member.hasVoted && vote === null
  return (
    member.attemptsLeft !== puzzle.attemptsLeft ||
    member.revealedCount !== blanksIn(start) - blanksIn(puzzle)
  )
}

/** The board for onlookers. A race shares none, so its word counts as found if anyone found it. */
export function sharedPuzzleOf({ style, round, leaders }: Room): Puzzle | null {
  if (!round?.puzzle || style !== 'RACE' || round.word === null) return round?.puzzle ?? null
  return leaders.some(({ status }) => status === 'WON')
    ? { ...round.puzzle, status: 'WON', board: round.word.replaceAll('-', '‐') }
    : { ...round.puzzle, status: 'LOST' }
}

/** The leaders, and after them those of `mine` who are not among them. */
export const withOwn = (leaders: Member[], mine: Member[]): Member[] => [
  ...leaders,
  ...mine
    .filter(({ id }) => !leaders.some((leader) => leader.id === id))
    .sort((one, other) => one.rank - other.rank),
]
