import type { Member, Puzzle, Room, Seat } from '../room.js'

/** What shows how the others are doing. */
export type Panel = 'standings' | 'votes' | 'lanes'

/** How a word is guessed, as the pages show it. Its name and rule are among the texts of rooms. */
export interface Style {
  panel: Panel
  /** Whether each member has a board, which comes in no event. One step then lasts a whole word. */
  hasOwnBoards: boolean
  /** Whether a guesser may try the whole word once a round when it is not their turn. */
  takesWordOutOfTurn: boolean

  /** These two are asked while a word is played, and only about its guessers. */
  canGuess: (room: Room, member: Member, vote: string | null) => boolean
  /** The device sounds and buzzes when this comes true. */
  isCalled: (seat: Seat) => boolean

  /** What this guesser is to do. Null if the prompt for all says it. */
  promptSeat: (seat: Seat) => string | null
  promptAll: (room: Room) => string
  /** A line under the prompt, also at the reveal. */
  asideFor?: (seat: Seat) => string | null
  /** What the seat's latest guess did, where the room's moves do not tell. */
  describeOwnMove?: (seat: Seat, language: string) => string
  /** How the word went, at the reveal. */
  verdictOf: (room: Room) => string
  /** The board for those who do not guess. */
  onlookersPuzzleOf: (room: Room) => Puzzle | null
}
