// A word and the guesses at it. Each move gives the next puzzle, or the same object if nothing changes.
import { pick, type Random } from './chance.js'
import type { Entry } from './entry.js'
import type { Language } from './language.js'
import { toKeys } from './letters.js'
import { isRightWord, isSameWord, refuseDigraph, type ParsedGuess } from './parsed-guess.js'
import { Refusal } from './refusal.js'

export type Status = 'IN_PROGRESS' | 'WON' | 'LOST' | 'ABANDONED'
export type HintKind = 'CLUE' | 'LETTER'

export interface Guess {
  readonly text: string
  readonly phrase?: ParsedGuess['phrase']
  readonly kind: 'LETTER' | 'WORD' | 'HINT'
  readonly isHit: boolean
}

/** What nobody may know before the end. In evil mode, one word of those that still fit. */
export interface Secret {
  readonly word: string
  /** Only where it differs from `word`. */
  readonly spelling?: string
  readonly definition: string | null
  /** The clue that an attempt buys. Stored games have it under this name. */
  readonly hint: string | null
}

/** Stored as JSON, so a change to this shape needs a migration. */
export interface Puzzle {
  readonly secret: Secret
  readonly status: Status
  readonly maxAttempts: number
  readonly guesses: readonly Guess[]
  readonly hintsTaken: readonly HintKind[]
  /** The clue that shows. */
  readonly clue: string | null
}

export const HIDDEN = '-'
const REAL_HYPHEN = '\u2010'

export function secretOf(entry: Entry, category: string | null): Secret {
  const sense = category === null ? entry : (entry.categories?.get(category) ?? entry)
  const { word, spelling } = entry
  return {
    word,
    ...(spelling !== undefined && { spelling }),
    definition: sense.definition ?? null,
    hint: sense.paidClue ?? null,
  }
}

export const spellingOf = ({ word, spelling = word }: Secret): string => spelling

export function newPuzzle(secret: Secret, maxAttempts: number, clue: string | null): Puzzle {
  return { secret, status: 'IN_PROGRESS', maxAttempts, guesses: [], hintsTaken: [], clue }
}

export function attemptsUsed({ guesses, hintsTaken }: Puzzle): number {
  return guesses.filter((guess) => !guess.isHit).length + hintsTaken.length
}

export function attemptsLeft(puzzle: Puzzle): number {
  return puzzle.maxAttempts - attemptsUsed(puzzle)
}

function lettersTried({ guesses }: Puzzle): string[] {
  return guesses.filter((guess) => guess.kind !== 'WORD').map((guess) => guess.text)
}

export function maskWord(word: string, shown: readonly string[], language: Language): string {
  let board = ''
  for (const character of word) {
    const key = language.keyOf.get(character)
    if (key !== undefined && !shown.includes(key)) board += HIDDEN
    else board += character === HIDDEN ? REAL_HYPHEN : character
  }
  return board
}

export function boardOf(puzzle: Puzzle, language: Language): string {
  const shown = puzzle.status === 'WON' ? language.alphabet : lettersTried(puzzle)
  return maskWord(puzzle.secret.word, shown, language)
}

/** The keys still to be found, in alphabet order. */
function hiddenLetters(puzzle: Puzzle, language: Language): string[] {
  const keys = toKeys(puzzle.secret.word, language)
  const tried = lettersTried(puzzle)
  return language.alphabet.filter((letter) => keys.includes(letter) && !tried.includes(letter))
}

/** The earlier guess, or letter hint, that this one would repeat. */
export function findGuess(
  { guesses }: Puzzle,
  { kind, text }: ParsedGuess,
  language: Language,
): Guess | undefined {
  return kind === 'LETTER'
    ? guesses.find((old) => old.kind !== 'WORD' && old.text === text)
    : guesses.find((old) => old.kind === 'WORD' && isSameWord(old.text, text, language))
}

export function refuseIfOver({ status }: Puzzle): void {
  if (status !== 'IN_PROGRESS') {
    throw new Refusal('GAME_ENDED', 'This game is over. Run startGame for a new one.')
  }
}

export function guess(puzzle: Puzzle, parsed: ParsedGuess, language: Language): Puzzle {
  if (findGuess(puzzle, parsed, language)) return puzzle
  refuseIfOver(puzzle)
  refuseDigraph(parsed, puzzle.secret.word, language)

  const hidden = hiddenLetters(puzzle, language)
  const isHit =
    parsed.kind === 'LETTER'
      ? hidden.includes(parsed.text)
      : isRightWord(parsed.text, puzzle.secret.word, language)
  const isWon = isHit && (parsed.kind === 'WORD' || hidden.length === 1)
  const isLost = !isHit && attemptsLeft(puzzle) === 1

  return {
    ...puzzle,
    guesses: [...puzzle.guesses, { ...parsed, isHit }],
    status: isWon ? 'WON' : isLost ? 'LOST' : 'IN_PROGRESS',
  }
}

export function takeHint(
  puzzle: Puzzle,
  kind: HintKind,
  language: Language,
  random: Random,
): Puzzle {
  if (puzzle.hintsTaken.includes(kind) || (kind === 'CLUE' && puzzle.clue !== null)) return puzzle
  refuseIfOver(puzzle)
  if (attemptsLeft(puzzle) === 1) {
    throw new Refusal('LAST_ATTEMPT', 'A hint would cost your last attempt. Make a guess.')
  }

  const hintsTaken = [...puzzle.hintsTaken, kind]
  if (kind === 'CLUE') {
    const clue = puzzle.secret.hint
    if (clue === null) throw new Refusal('NO_CLUE', 'This word has no clue. Try a letter hint.')
    return { ...puzzle, hintsTaken, clue }
  }

  const hidden = hiddenLetters(puzzle, language)
  if (hidden.length === 1) {
    throw new Refusal('LAST_LETTER', 'That letter would finish the word. Guess it yourself.')
  }
  const given: Guess = { kind: 'HINT', text: pick(hidden, random), isHit: true }
  return { ...puzzle, hintsTaken, guesses: [...puzzle.guesses, given] }
}

export function giveUp(puzzle: Puzzle): Puzzle {
  if (puzzle.status === 'LOST') return puzzle
  refuseIfOver(puzzle)
  return { ...puzzle, status: 'LOST' }
}
