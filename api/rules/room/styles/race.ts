// A board for each member, all with the same word.
import { attemptsLeft, guess } from '../../puzzle.js'
import { isLetter, puzzleIn, revealedBy } from '../boards.js'
import {
  earn,
  languageIn,
  presentGuessersOf,
  sitsOut,
  withMember,
  withRound,
  type Member,
  type Race,
  type Room,
} from '../room.js'
import type { Style } from './style.js'

const PLACE_POINTS = [3, 2, 1]

/** A board is stored only from its first guess on. */
function raceOf(room: Room, member: Member): Race | null {
  const { phase, round } = room
  if (member.race) return member.race
  if (phase !== 'PLAYING' || !round?.puzzle || sitsOut(room, member)) return null
  const attemptsLeft = round.puzzle.maxAttempts
  return { tried: [], status: 'IN_PROGRESS', revealedCount: 0, attemptsLeft, place: null }
}

export const race: Style = {
  defaultSeconds: 120,
  isOneStep: true,
  raceOf,

  ownPuzzleOf(room, member) {
    const own = raceOf(room, member)
    if (!own) return null
    const language = languageIn(room)
    const replayed = own.tried.reduce(
      (puzzle, text) => guess(puzzle, { kind: isLetter(text) ? 'LETTER' : 'WORD', text }, language),
      puzzleIn(room),
    )
    return { ...replayed, status: own.status }
  },

  play(room, { member, next, outcome }) {
    const winners = room.round?.winners ?? 0
    const isWon = next.status === 'WON'
    const own = {
      tried: next.guesses.map(({ text }) => text),
      status: next.status,
      revealedCount: revealedBy(room, next),
      attemptsLeft: attemptsLeft(next),
      place: isWon ? winners + 1 : null,
    }
    const points = isWon ? own.attemptsLeft + (PLACE_POINTS[winners] ?? 0) : 0
    const scored = withMember(room, member, { ...earn(member, points), race: own })
    return { room: withRound(scored, { winners: own.place ?? winners }), outcome }
  },

  isAwaited: (_room, member) => member.race === null,

  isSpent(room) {
    const statuses = presentGuessersOf(room).map((member) => raceOf(room, member)?.status)
    return statuses.length > 0 && !statuses.includes('IN_PROGRESS')
  },

  attemptsCost(room) {
    const { maxAttempts } = puzzleIn(room)
    const costs = room.members.flatMap(({ race: own }) =>
      own?.tried.length ? maxAttempts - own.attemptsLeft : [],
    )
    return Math.round(costs.reduce((sum, cost) => sum + cost, 0) / Math.max(costs.length, 1))
  },

  closeWord(room) {
    const members = room.members.map((member): Member => {
      const own = raceOf(room, member)
      return own?.status === 'IN_PROGRESS'
        ? { ...member, race: { ...own, status: 'LOST' } }
        : member
    })
    return { ...room, members }
  },
}
