// A puzzle with an owner. Each move gives the next version, or the same object if nothing changes.
import type { Random } from './chance.js'
import type { Entry } from './entry.js'
import { languageOf } from './language.js'
import type { ParsedGuess } from './parsed-guess.js'
import * as puzzles from './puzzle.js'
import { Refusal } from './refusal.js'

/** What each means is in play/kinds. */
export type GameKind = 'ORDINARY' | 'DAILY' | 'SHARED' | 'CLIMB' | 'PRACTICE'
export type GameMode = 'CLASSIC' | 'EVIL' | Exclude<GameKind, 'ORDINARY' | 'SHARED'>
export type Difficulty = 'EASY' | 'MEDIUM' | 'HARD'
export type GameChange = 'STARTED' | 'RESUMED' | 'GUESSED' | 'CLUE_TAKEN' | 'QUIT'

/** What a game keeps of its list, so that it outlives it. */
export interface ListLabel {
  readonly id: string
  readonly name: string
  readonly language: string
  /** Changes with an installed list's words. Null for a shared list. */
  readonly fingerprint: string | null
}

/** What a word of a climb keeps of the whole. */
export interface ClimbTerms {
  /** The words won before this one, oldest first. */
  readonly wordsBelow: readonly string[]
  /** What the player's latest evil words on this list turned out to be, newest first. */
  readonly evilWordsMet: readonly string[]
  /** The height at which the climb is complete. */
  readonly summit: number
  /** The player's best height when the climb began. */
  readonly previousBest: number
}

export interface Setup {
  readonly id: string
  readonly playerId: string
  readonly kind: GameKind
  readonly list: ListLabel
  readonly mode: GameMode
  readonly maxAttempts: number
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly date: string | null
  readonly position: number | null
  /** On a shared list: the number that it shows, if an edit has made that other than `position`. */
  readonly wordNumber?: number
  /** On a shared list: how many more words its player had to play when it was dealt. */
  readonly wordsAfter?: number
  /** On a shared list: the entry's id, if that is not the word. See `entryIdOf`. */
  readonly entryId?: string
  readonly climb?: ClimbTerms
  readonly startedAt: string
  /** Of the request that started it, if that had a `requestId`. */
  readonly requestHash?: string
}

/** Stored as JSON, so a change to this shape needs a migration. */
export interface Game extends Setup, puzzles.Puzzle {
  readonly version: number
  readonly lastChange: GameChange
  readonly ending: { readonly at: string; readonly totalScore: number } | null
  /** In practice, once the word has been spelt: how the first try went. */
  readonly isSpeltRight?: boolean
}

export function isShared(list: ListLabel): boolean {
  return list.fingerprint === null
}

/** Which word of its list a game is about, even if the author has mended that since. */
export const entryIdOf = ({ entryId, secret }: Game): string => entryId ?? secret.word

/** Whether the word changes to dodge the guesses, whatever the kind of game. */
export function isEvil({ mode }: Pick<Setup, 'mode'>): boolean {
  return mode === 'EVIL'
}

export function newGame(setup: Setup, entry: Entry): Game {
  const clue = isEvil(setup) ? null : (entry.clue ?? null)
  const puzzle = puzzles.newPuzzle(puzzles.secretOf(entry, setup.category), setup.maxAttempts, clue)
  return { ...setup, ...puzzle, version: 1, lastChange: 'STARTED', ending: null }
}

function nextVersion(game: Game, lastChange: GameChange, puzzle: Partial<puzzles.Puzzle>): Game {
  return puzzle === game ? game : { ...game, ...puzzle, lastChange, version: game.version + 1 }
}

export function guess(game: Game, parsed: ParsedGuess): Game {
  return nextVersion(game, 'GUESSED', puzzles.guess(game, parsed, languageOf(game.list.language)))
}

export function takeHint(game: Game, kind: puzzles.HintKind, random: Random): Game {
  if (isEvil(game)) {
    puzzles.refuseIfOver(game)
    throw new Refusal('NO_HINTS_IN_EVIL_MODE', 'Evil mode has no hints. Guess a letter.')
  }
  const helped = puzzles.takeHint(game, kind, languageOf(game.list.language), random)
  return nextVersion(game, kind === 'CLUE' ? 'CLUE_TAKEN' : 'GUESSED', helped)
}

export function giveUp(game: Game): Game {
  return nextVersion(game, 'QUIT', puzzles.giveUp(game))
}

export function abandon(game: Game): Game {
  return nextVersion(game, 'QUIT', { status: 'ABANDONED' })
}

/** Ends an ordinary game to make way for another. Walking away from a move is a loss. */
export function replace(game: Game): Game {
  const isTouched = game.guesses.length > 0 || game.hintsTaken.length > 0
  return isTouched ? giveUp(game) : abandon(game)
}

export function resume(game: Game): Game {
  return nextVersion(game, 'RESUMED', {})
}
