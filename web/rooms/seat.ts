// Which of a device's members plays just now, and what they may do.
import { blanksIn, type Member, type Own, type Room, type Seat } from './room.js'
import { styleOf } from './styles/index.js'

function seatOf(room: Room, own: Own, member: Member, company: Member[] = [member]): Seat {
  const { phase, round, step } = room
  const style = styleOf(room)
  const board = own.boards[member.id]
  const cast = own.votes[member.id]
  const { text: vote = null, hasSolved = false } = cast?.step === step ? cast : {}
  const puzzle = round?.puzzle && ((board?.roundId === round.id && board.puzzle) || round.puzzle)
  const isInPlay = phase === 'PLAYING' && !room.isPaused && !member.sitsOut
  const canGuess = isInPlay && style.canGuess(room, member, vote)
  const hasTriedWord = own.wrongWordRounds[member.id] === round?.id
  return {
    member,
    company,
    puzzle: puzzle ? { ...puzzle, status: member.status ?? puzzle.status } : null,
    vote,
    hasSolved,
    isSetter: member.sitsOut,
    canGuess,
    canTryWord: isInPlay && !canGuess && style.takesWordOutOfTurn && !hasTriedWord,
  }
}

/** Of those who share a device: whoever the room waits for, unless another has asked to go. */
export function findSeat(room: Room, own: Own, members: Member[], chosenId?: string): Seat | null {
  const seats = members.map((member) => seatOf(room, own, member, members))
  const guessers = seats.filter(({ canGuess }) => canGuess)
  return (
    seats.find(({ isSetter }) => isSetter && room.phase === 'SETTING') ??
    seats.find((seat) => seat.member.id === chosenId && (seat.canGuess || seat.canTryWord)) ??
    guessers.find(({ member }) => !member.hasVoted) ??
    guessers.at(-1) ??
    seats.find(({ canTryWord }) => canTryWord) ??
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
