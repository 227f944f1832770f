import type { ParsedGuess } from '../../parsed-guess.js'
import type { Puzzle } from '../../puzzle.js'
import type { Member, Race, Room } from '../room.js'

/** A new guess that fits its board. Nothing has been played yet. */
export interface Attempt {
  readonly member: Member
  readonly parsed: ParsedGuess
  /** The member's board as it would be after the guess. */
  readonly next: Puzzle
  readonly outcome: 'HIT' | 'MISS'
}

export interface Played {
  readonly room: Room
  /** Left out where the sender is not to learn it yet. */
  readonly outcome?: Attempt['outcome']
  /** Whether the next step begins at once, with no `closeStep`. */
  readonly endsStep?: boolean
}

/** How a word is guessed. Phases, setters and the clock are the match's, and alike in every style. */
export interface Style {
  readonly defaultSeconds: number
  /** Whether a word has only one step, whose end reveals it. */
  readonly isOneStep: boolean

  /** Null where the board is shared, and for a member who has no part in this word. */
  readonly raceOf: (room: Room, member: Member) => Race | null
  readonly ownPuzzleOf: (room: Room, member: Member) => Puzzle | null

  readonly openStep?: (room: Room) => Room
  /** Throws if this guesser may not send this now. */
  readonly refuse?: (room: Room, member: Member, parsed: ParsedGuess) => void
  readonly play: (room: Room, attempt: Attempt) => Played
  /** Whether a deadline that passed now would count as one that this guesser has missed. */
  readonly isAwaited: (room: Room, member: Member) => boolean
  /** Whether the step waits for nobody any more. */
  readonly isSpent: (room: Room) => boolean
  /** Settles a step that is spent, skipped or out of time. */
  readonly closeStep?: (room: Room) => Room
  /** What a closed word cost its guessers, which is what its setter earns. */
  readonly attemptsCost: (room: Room) => number
  /** Loses every board that is still open. A word may be closed twice, or before it was played. */
  readonly closeWord: (room: Room) => Room
}
