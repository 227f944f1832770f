// What the pages work out from a room. Nothing here needs a browser.
import type {
  ChatterFragment,
  GuessInRoomMutation,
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
export type Reply = GuessInRoomMutation['guessInRoom']

/** How many of the leading members come with each event. */
export const LEADERS = { phone: 8, hostInLobby: 16, everyone: 200 }

/** Which members a request asks for. */
export interface Scope {
  memberIds: string[]
  leaders: number
}

const LARGEST_CLASS = 40

/** Up to a class, every device asks for everyone: the server then executes an event once for all. */
export const scopeFor = (memberCount: number, wanted: Scope): Scope =>
  memberCount <= LARGEST_CLASS || wanted.leaders === LEADERS.everyone
    ? { memberIds: [], leaders: LEADERS.everyone }
    : wanted

export const findMember = ({ members, leaders }: Room, id: string): Member | undefined =>
  [...members, ...leaders].find((member) => member.id === id)

/** Shows a guess that left the step open, ahead of the event that tells of it. */
export function withReply(room: Room, { version, members, round }: Reply['room']): Room {
  const latest = (old: Member): Member => members.find(({ id }) => id === old.id) ?? old
  return {
    ...room,
    version,
    members: room.members.map(latest),
    leaders: room.leaders.map(latest),
    round: room.round && { ...room.round, ...round },
  }
}

/** What a device knows of a room besides its events. */
export interface Own {
  isHost: boolean
  isCreator: boolean
  /** The member for called-out letters. */
  audienceId: string | undefined
  wordListId: string | null
  language: string
  keys: KeyFragment[]
  digraphs: string[]
  /** How far the server's clock is ahead of the device's, in milliseconds. */
  clockLead: number
  members: Member[]
  /** By member. Each holds only for the round or the step that it names. */
  boards: Partial<Record<string, { roundId: string | undefined; puzzle: Puzzle | null }>>
  votes: Partial<Record<string, { step: number; text: string | null; hasSolved: boolean }>>
  /** The round in which they last sent a wrong word that reached no board. */
  wrongWordRounds: Partial<Record<string, string>>
}

/** The member whom a device plays for just now. */
export interface Seat {
  member: Member
  /** All who share the device, this member too. */
  company: Member[]
  /** Their own board in a race, else the shared one. */
  puzzle: Puzzle | null
  vote: string | null
  hasSolved: boolean
  isSetter: boolean
  canGuess: boolean
  /** Whether they may send the whole word, though they cannot guess a letter. */
  canTryWord: boolean
}

export const isLetter = (text: string): boolean => [...text].length === 1

export const blanksIn = ({ board }: Puzzle): number => board.split('-').length - 1

export const isWordOpen = ({ phase }: Room): boolean => phase === 'SETTING' || phase === 'PLAYING'

export const isInMatch = (room: Room): boolean => isWordOpen(room) || room.phase === 'REVEAL'

/** A member or a chatter. Only a chatter has a `tieCount`, and a name that may be hidden. */
export type Standing = Omit<ChatterFragment, 'tieCount'> &
  Partial<Omit<Member, 'name'> & Pick<ChatterFragment, 'tieCount'>>

/** The leading members and chatters together. */
export const standingsOf = ({ leaders, chatLeaders }: Room): Standing[] =>
  [...leaders, ...chatLeaders].sort((one, other) => one.rank - other.rank)

export const countContestants = (room: Room): number => room.memberCount + room.chatterCount

const PODIUM_PLACES = 3

/** All who tie for a place stand on it. No points earn a place only where everyone has one. */
export const podiumOf = (room: Room): Standing[] =>
  standingsOf(room).filter(
    ({ rank, score }) =>
      rank <= PODIUM_PLACES && (score > 0 || countContestants(room) <= PODIUM_PLACES),
  )

/** The leaders, and after them those of `mine` who are not among them. */
export const withOwn = <Row extends Standing>(leaders: Row[], mine: Row[]): Row[] => [
  ...leaders,
  ...mine
    .filter(({ id }) => !leaders.some((leader) => leader.id === id))
    .sort((one, other) => one.rank - other.rank),
]
