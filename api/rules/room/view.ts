// What anyone may see of a room. It is built field by field, so a new secret is hidden unless added.
import type { Language } from '../language.js'
import {
  attemptsLeft,
  boardOf,
  spellingOf,
  type Guess,
  type Puzzle,
  type Status,
} from '../puzzle.js'
import { LIMITS } from '../limits.js'
import { hurryTimeOf } from './clock.js'
import { isHost, standInOf } from './hosts.js'
import { termsOf, type Terms } from './terms.js'
import {
  contestantsOf,
  guessersOf,
  hasChat,
  isAway,
  isDeserted,
  languageIn,
  memberIdOf,
  sitsOut,
  type Chatter,
  type Member,
  type Room,
  type Round,
} from './room.js'
import { styleOf } from './styles/index.js'
import { countVotes, hasSolved, type LetterVotes } from './styles/vote.js'

export interface PuzzleView extends Pick<Puzzle, 'status' | 'guesses' | 'maxAttempts' | 'clue'> {
  readonly board: string
  readonly attemptsLeft: number
}

export interface MemberView extends Pick<Member, 'name' | 'score' | 'roundScore' | 'wins'> {
  readonly id: string
  readonly rank: number
  readonly isAway: boolean
  readonly sitsOut: boolean
  readonly hasVoted: boolean
  readonly status: Status | null
  readonly revealedCount: number | null
  readonly attemptsLeft: number | null
  readonly place: number | null
}

export interface ChatterView extends Pick<Chatter, 'id' | 'name' | 'score' | 'roundScore'> {
  readonly rank: number
  readonly tieCount: number
  /** In which the name is judged on its way out. Of thousands, only a few are ever shown. */
  readonly language: string
}

export interface MoveView {
  readonly guess: Guess
  readonly member: MemberView | null
  readonly chatter: ChatterView | null
  readonly voteCount: number | null
  readonly points: number
}

export interface RoundView extends Pick<Round, 'id' | 'number'> {
  readonly setter: MemberView | null
  readonly guesser: MemberView | null
  readonly puzzle: PuzzleView | null
  readonly moves: readonly MoveView[]
  readonly votes: readonly LetterVotes[]
  readonly guesserCount: number
  readonly votedCount: number
  readonly word: string | null
  readonly spelling: string | null
  readonly definition: string | null
}

export interface RoomView extends Pick<Room, 'id' | 'code' | 'version' | 'step' | 'phase'>, Terms {
  readonly listName: string
  readonly language: string
  readonly deadline: string | null
  readonly hurryAt: string | null
  readonly isPaused: boolean
  readonly isDeserted: boolean
  readonly standIn: MemberView | null
  readonly members: readonly MemberView[]
  readonly chatterCount: number
  readonly chatLeaders: readonly ChatterView[]
  readonly round: RoundView | null
}

/** What only one player may see. */
export interface OwnView {
  readonly isHost: boolean
  readonly isCreator: boolean
  readonly wordListId: string | null
  readonly members: readonly {
    readonly member: MemberView
    readonly puzzle: PuzzleView | null
    readonly vote: string | null
    readonly hasSolved: boolean
    readonly wrongWords: readonly string[]
    readonly isAudience: boolean
  }[]
}

export function viewPuzzle(puzzle: Puzzle, language: Language): PuzzleView {
  return {
    status: puzzle.status,
    board: boardOf(puzzle, language),
    guesses: puzzle.guesses,
    attemptsLeft: attemptsLeft(puzzle),
    maxAttempts: puzzle.maxAttempts,
    clue: puzzle.clue,
  }
}

function viewMember(room: Room, member: Member, rank: number): MemberView {
  const race = styleOf(room).raceOf(room, member)
  return {
    id: memberIdOf(room, member),
    name: member.name,
    score: member.score,
    roundScore: member.roundScore,
    wins: member.wins,
    rank,
    isAway: isAway(member),
    sitsOut: sitsOut(room, member),
    hasVoted: member.vote !== null,
    status: race?.status ?? null,
    revealedCount: race?.revealedCount ?? null,
    attemptsLeft: race?.attemptsLeft ?? null,
    place: race?.place ?? null,
  }
}

function viewChatter(room: Room, { id, name, score, roundScore }: Chatter): ChatterView {
  const rank = 1 + contestantsOf(room).filter((other) => other.score > score).length
  const tieCount = room.chat.chatters.filter((other) => other.score === score).length
  return { id, name, score, roundScore, rank, tieCount, language: room.list.language }
}

function viewChatLeaders(room: Room): ChatterView[] {
  return room.chat.chatters
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, LIMITS.chatLeaders)
    .map((chatter) => viewChatter(room, chatter))
}

/** By number, in joining order. */
function viewMembers(room: Room): Map<number | null, MemberView> {
  const scores = contestantsOf(room)
    .map(({ score }) => score)
    .sort((one, other) => other - one)
  return new Map(
    room.members.map((member) => [
      member.number,
      viewMember(room, member, scores.indexOf(member.score) + 1),
    ]),
  )
}

function viewRound(room: Room, round: Round, members: Map<number | null, MemberView>): RoundView {
  const { puzzle } = round
  const revealed = room.phase === 'REVEAL' || room.phase === 'FINISHED' ? puzzle?.secret : undefined
  const guessers = [...guessersOf(room), ...room.chat.chatters]
  const numbered = (number: number | null): MemberView | null => members.get(number) ?? null
  return {
    id: round.id,
    number: round.number,
    setter: numbered(round.setter),
    guesser: numbered(round.guesser),
    puzzle: puzzle && viewPuzzle(puzzle, languageIn(room)),
    moves: round.credits.flatMap(({ member, chatter: id, voteCount, points }, index) => {
      const guess = puzzle?.guesses[index]
      const solver = id && room.chat.chatters.find((each) => each.id === id)
      const chatter = solver ? viewChatter(room, solver) : null
      return guess ? { guess, member: numbered(member), chatter, voteCount, points } : []
    }),
    votes: countVotes(room),
    guesserCount: guessers.length,
    votedCount: guessers.filter(({ vote }) => vote !== null).length,
    word: revealed?.word ?? null,
    spelling: revealed ? spellingOf(revealed) : null,
    definition: revealed?.definition ?? null,
  }
}

const toText = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString()

export function viewRoom(room: Room): RoomView {
  const members = viewMembers(room)
  return {
    id: room.id,
    code: room.code,
    version: room.version,
    step: room.step,
    phase: room.phase,
    ...termsOf(room),
    hasChat: hasChat(room),
    listName: room.list.name,
    language: room.list.language,
    deadline: toText(room.deadline),
    hurryAt: toText(hurryTimeOf(room)),
    isPaused: room.isPaused,
    isDeserted: isDeserted(room),
    standIn: members.get(standInOf(room)?.number ?? null) ?? null,
    members: [...members.values()],
    chatterCount: room.chat.chatters.length,
    chatLeaders: viewChatLeaders(room),
    round: room.round && viewRound(room, room.round, members),
  }
}

export function viewOwn(room: Room, playerId: string | null): OwnView {
  const isCreator = room.hostId === playerId
  const views = viewMembers(room)
  const members = room.members.flatMap((member) => {
    const view = views.get(member.number)
    if (!view || member.playerId !== playerId) return []
    const puzzle = styleOf(room).ownPuzzleOf(room, member)
    return {
      member: view,
      puzzle: puzzle && viewPuzzle(puzzle, languageIn(room)),
      vote: member.vote,
      hasSolved: hasSolved(room, member),
      wrongWords: member.wrongWords,
      isAudience: member.isAudience,
    }
  })
  const wordListId = isCreator ? room.options.wordListId : null
  return { isHost: isHost(room, playerId), isCreator, wordListId, members }
}

/** Most points first; equals stay in joining order. */
export function leadersOf({ members }: RoomView, count: number): MemberView[] {
  return members.toSorted((one, other) => one.rank - other.rank).slice(0, Math.max(count, 0))
}
