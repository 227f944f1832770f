import type { Entry } from './entry.js'

export type GameStatus = 'IN_PROGRESS' | 'WON' | 'LOST' | 'ABANDONED'
export type GameMode = 'CLASSIC' | 'DAILY' | 'EVIL'
export type Difficulty = 'EASY' | 'MEDIUM' | 'HARD'
export type HintKind = 'CLUE' | 'LETTER'

export interface Guess {
  readonly text: string
  readonly kind: 'LETTER' | 'WORD' | 'HINT'
  readonly isHit: boolean
}

/** What a game keeps of its list, so that it outlives it. */
export interface ListLabel {
  readonly id: string
  readonly name: string
  readonly language: string
  /** Changes with an installed list's words. Null for a shared list. */
  readonly fingerprint: string | null
}

/** What a player may not know before the end. In evil mode, one word of those that still fit. */
export interface Secret {
  readonly word: string
  readonly definition: string | null
  readonly hint: string | null
}

export interface Setup {
  readonly id: string
  readonly playerId: string
  readonly list: ListLabel
  readonly mode: GameMode
  readonly maxAttempts: number
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly date: string | null
  readonly position: number | null
  readonly startedAt: string
}

/** Stored as JSON, so a change to this shape needs a migration. */
export interface Game extends Setup {
  readonly secret: Secret
  readonly version: number
  readonly status: GameStatus
  readonly lastChange: 'STARTED' | 'RESUMED' | 'GUESSED' | 'CLUE_TAKEN' | 'QUIT'
  readonly guesses: readonly Guess[]
  readonly hintsTaken: readonly HintKind[]
  readonly clue: string | null
  readonly ending: { readonly at: string; readonly totalScore: number } | null
}

export function secretOf(entry: Entry, category: string | null): Secret {
  const sense = category === null ? entry : (entry.categories?.get(category) ?? entry)
  return { word: entry.word, definition: sense.definition ?? null, hint: sense.hint ?? null }
}

export function newGame(setup: Setup, entry: Entry): Game {
  return {
    ...setup,
    secret: secretOf(entry, setup.category),
    version: 1,
    status: 'IN_PROGRESS',
    lastChange: 'STARTED',
    guesses: [],
    hintsTaken: [],
    clue: setup.mode === 'EVIL' ? null : (entry.clue ?? null),
    ending: null,
  }
}

export function nextVersion(game: Game, change: Pick<Game, 'lastChange'> & Partial<Game>): Game {
  return { ...game, ...change, version: game.version + 1 }
}

export function attemptsUsed({ guesses, hintsTaken }: Game): number {
  return guesses.filter((guess) => !guess.isHit).length + hintsTaken.length
}

export function attemptsLeft(game: Game): number {
  return game.maxAttempts - attemptsUsed(game)
}

export function isShared(list: ListLabel): boolean {
  return list.fingerprint === null
}

/** Classic or evil, on an installed list. A player has one such game in progress at most. */
export function isOrdinary({ mode, list }: Pick<Setup, 'mode' | 'list'>): boolean {
  return mode !== 'DAILY' && !isShared(list)
}
