// What the styles have in common: a round's board, and the points that a guess at it earns.
import type { Language } from '../language.js'
import { identityOf, rightGuessesAt } from '../letters.js'
import type { ParsedGuess } from '../parsed-guess.js'
import { attemptsUsed, boardOf, guess, HIDDEN, type Puzzle } from '../puzzle.js'
import {
  earn,
  languageIn,
  withContestants,
  withRound,
  type Chatter,
  type Credit,
  type Member,
  type Room,
} from './room.js'

const FINISHING_POINTS = 3

/** The part of a style in which everyone guesses at the round's own board. */
export const SHARED_BOARD = {
  isOneStep: false,
  raceOf: (): null => null,
  ownPuzzleOf: (): null => null,
  attemptsCost: (room: Room): number => attemptsUsed(puzzleIn(room)),
}

export const isLetter = (text: string): boolean => [...text].length === 1

export function puzzleIn({ round }: Room): Puzzle {
  if (!round?.puzzle) throw new Error('A round that is being played has a puzzle')
  return round.puzzle
}

/** How many more letters show on this board than on the round's. */
export function revealedBy(room: Room, puzzle: Puzzle): number {
  const hidden = (each: Puzzle): number => boardOf(each, languageIn(room)).split(HIDDEN).length
  return hidden(puzzleIn(room)) - hidden(puzzle)
}

/** Whether some filling of the blanks makes the word right. It looks at nothing but the board. */
export function fitsBoard(word: string, board: string, language: Language): boolean {
  const typed = identityOf(word, language)
  const anyLetter = [...language.alphabet, ...Object.values(language.spelledOut)]
  // A blank may take two typed letters, as ß takes ss, so several places can be reached at once.
  let reached = [0]
  for (const character of board) {
    const fillings = character === HIDDEN ? anyLetter : rightGuessesAt(character, language)
    const next = reached.flatMap((at) =>
      fillings.filter((text) => typed.startsWith(text, at)).map((text) => at + text.length),
    )
    reached = [...new Set(next)]
  }
  return reached.includes(typed.length)
}

/** Plays a guess on the shared board. Each of those who sent it earns what it is worth. */
export function playShared(
  room: Room,
  parsed: ParsedGuess,
  isSender: (contestant: Member | Chatter) => boolean,
  credit: Omit<Credit, 'points'>,
): Room {
  const puzzle = guess(puzzleIn(room), parsed, languageIn(room))
  const points = revealedBy(room, puzzle) + (puzzle.status === 'WON' ? FINISHING_POINTS : 0)
  const paid = withContestants(room, (each) => isSender(each) && earn(each, points))
  const credits = [...(room.round?.credits ?? []), { ...credit, points }]
  return withRound(paid, { puzzle, credits })
}

export function closeShared(room: Room): Room {
  const puzzle = room.round?.puzzle
  if (puzzle?.status !== 'IN_PROGRESS') return room
  return withRound(room, { puzzle: { ...puzzle, status: 'LOST' } })
}
