// The boards of a round, and the points that a guess at one earns.
import type { Language } from '../language.js'
import { identityOf } from '../letters.js'
import type { ParsedGuess } from '../parsed-guess.js'
import { attemptsLeft, boardOf, guess, HIDDEN, type Puzzle } from '../puzzle.js'
import {
  guessersOf,
  languageIn,
  withMember,
  withPoints,
  withRound,
  type Member,
  type Race,
  type Room,
} from './room.js'

const FINISHING_POINTS = 3
const PLACE_POINTS = [3, 2, 1]

export interface Tally {
  readonly letter: string
  readonly count: number
}

export const isLetter = (text: string): boolean => [...text].length === 1

function hiddenCount(puzzle: Puzzle, language: Language): number {
  return boardOf(puzzle, language).split(HIDDEN).length - 1
}

/** Whether some filling of the blanks makes the word right. It looks at nothing but the board. */
export function fitsBoard(word: string, board: string, language: Language): boolean {
  const typed = identityOf(word, language)
  const anyLetter = language.alphabet.map((letter) => identityOf(letter, language))
  // A blank may take two typed letters, as ß takes ss, so several places can be reached at once.
  let reached = [0]
  for (const character of board) {
    const fillings = character === HIDDEN ? anyLetter : [identityOf(character, language)]
    const next = reached.flatMap((at) =>
      fillings.filter((text) => typed.startsWith(text, at)).map((text) => at + text.length),
    )
    reached = [...new Set(next)]
  }
  return reached.includes(typed.length)
}

/** The letters of the open vote: most votes first, then in alphabet order. */
export function tallyOf(room: Room): Tally[] {
  const counts = new Map<string | null, number>()
  for (const { vote } of room.members) counts.set(vote, (counts.get(vote) ?? 0) + 1)
  return languageIn(room)
    .alphabet.map((letter) => ({ letter, count: counts.get(letter) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count)
}

/** Plays a member's guess on the shared board or, with no member, the letter that won the vote. */
export function playShared(room: Room, parsed: ParsedGuess, by: Member | null): Room {
  const { round } = room
  if (!round?.puzzle) throw new Error('A round that is being played has a puzzle')
  const language = languageIn(room)
  const puzzle = guess(round.puzzle, parsed, language)
  const revealed = hiddenCount(round.puzzle, language) - hiddenCount(puzzle, language)
  const points = revealed + (puzzle.status === 'WON' ? FINISHING_POINTS : 0)

  const earns = ({ number, vote }: Member): boolean =>
    by ? number === by.number : vote === parsed.text
  const members = room.members.map((each) => (earns(each) ? withPoints(each, points) : each))
  const voteCount = by ? null : room.members.filter(earns).length
  const credits = [...round.credits, { member: by?.number ?? null, voteCount, points }]
  return withRound({ ...room, members }, { puzzle, credits })
}

/** Null for whoever is not in this round's race: its setter, or one who joined after it. */
export function raceOf({ options, phase, round }: Room, member: Member): Race | null {
  if (member.race) return member.race
  const isRacing = options.style === 'RACE' && phase === 'PLAYING'
  if (!isRacing || !round?.puzzle || round.setter === member.number) return null
  const attemptsLeft = round.puzzle.maxAttempts
  return { tried: [], status: 'IN_PROGRESS', revealedCount: 0, attemptsLeft, place: null }
}

export function racePuzzleOf(room: Room, member: Member): Puzzle | null {
  const race = raceOf(room, member)
  if (!race || !room.round?.puzzle) return null
  const language = languageIn(room)
  const replayed = race.tried.reduce(
    (puzzle, text) => guess(puzzle, { kind: isLetter(text) ? 'LETTER' : 'WORD', text }, language),
    room.round.puzzle,
  )
  return { ...replayed, status: race.status }
}

/** Gives a racer the board that their guess has led to. */
export function recordRace(room: Room, member: Member, puzzle: Puzzle): Room {
  const { round } = room
  if (!round?.puzzle) throw new Error('A round that is being played has a puzzle')
  const language = languageIn(room)
  const isWon = puzzle.status === 'WON'
  const race = {
    tried: puzzle.guesses.map(({ text }) => text),
    status: puzzle.status,
    revealedCount: hiddenCount(round.puzzle, language) - hiddenCount(puzzle, language),
    attemptsLeft: attemptsLeft(puzzle),
    place: isWon ? round.winners + 1 : null,
  }
  const points = isWon ? race.attemptsLeft + (PLACE_POINTS[round.winners] ?? 0) : 0
  const scored = withMember(room, member, { ...withPoints(member, points), race })
  return withRound(scored, { winners: race.place ?? round.winners })
}

export function isRacing(room: Room, member: Member): boolean {
  return raceOf(room, member)?.status === 'IN_PROGRESS'
}

export function hasEveryoneVoted(room: Room): boolean {
  const guessers = guessersOf(room)
  return guessers.length > 0 && guessers.every(({ vote }) => vote !== null)
}

/** Every board that is still open is lost, and the open vote is dropped. */
export function closeBoards(room: Room): Room {
  const members = room.members.map((member): Member => {
    const race = raceOf(room, member)
    const isOpen = race?.status === 'IN_PROGRESS'
    return { ...member, vote: null, race: isOpen ? { ...race, status: 'LOST' } : race }
  })
  const puzzle = room.round?.puzzle ?? null
  const isOpen = puzzle?.status === 'IN_PROGRESS' && room.options.style !== 'RACE'
  return withRound(
    { ...room, members },
    { guesser: null, puzzle: isOpen ? { ...puzzle, status: 'LOST' } : puzzle },
  )
}
