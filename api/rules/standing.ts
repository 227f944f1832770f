// How a shared list is going, as counters, so that showing it never means reading every game.
import type { SharedEntry } from './entry.js'
import { entryIdOf, type Game, type ListLabel } from './game.js'
import { languageOf } from './language.js'
import { lettersOf, toKeys } from './letters.js'
import { spellingOf, type Guess } from './puzzle.js'

/** One player at the words that a list has now. Stored as JSON, so a change to this shape needs a migration. */
export interface Standing {
  readonly playerId: string
  /** A pupil's. */
  readonly classId?: string
  readonly version: number
  /** The first that they had here, or the author's choice. */
  readonly name: string | null
  readonly isRemoved: boolean
  readonly played: number
  readonly wins: number
  /** The wins that came after a wrong whole word. */
  readonly misspelt: number
  readonly misses: number
  readonly hints: number
}

/** One word, over all who have finished it. */
export interface WordTally {
  readonly entryId: string
  readonly word: string
  readonly spelling: string
  readonly version: number
  readonly played: number
  readonly wins: number
  readonly misses: number
}

/** What a finished game says to the list's author. */
export interface Answer {
  readonly playerId: string
  readonly entryId: string
  /** As the list has it now. */
  readonly word: string
  readonly spelling: string
  /** The author's misspelling, if that is what was played. Such a game counts as a clean win. */
  readonly playedAs: string | null
  readonly isWon: boolean
  readonly wrongLetters: readonly string[]
  readonly wrongWords: readonly string[]
  readonly hints: number
}

export function newStanding(playerId: string, name: string | null): Standing {
  const counts = { played: 0, wins: 0, misspelt: 0, misses: 0, hints: 0 }
  return { playerId, version: 1, name, isRemoved: false, ...counts }
}

/** Whether two spellings take the same guesses, as `Cafe` and `café` do in French. */
export function playAlike(a: string, b: string, { language }: ListLabel): boolean {
  const keysOf = (word: string): string => lettersOf(toKeys(word, languageOf(language))).join('')
  return a === b || keysOf(a) === keysOf(b)
}

export function answerOf(game: Game, entry: SharedEntry): Answer {
  const { playerId, secret, status, guesses, hintsTaken } = game
  const { id: entryId, word, spelling = word } = entry
  const about = { playerId, entryId, word, spelling }
  if (!playAlike(secret.word, word, game.list)) {
    const playedAs = spellingOf(secret)
    return { ...about, playedAs, isWon: true, wrongLetters: [], wrongWords: [], hints: 0 }
  }
  const wrong = (kind: Guess['kind']): string[] =>
    guesses
      .filter((guess) => guess.kind === kind && !guess.isHit)
      .map(({ text, phrase }) => phrase ?? text)
  return {
    ...about,
    playedAs: null,
    isWon: status === 'WON',
    wrongLetters: wrong('LETTER'),
    wrongWords: wrong('WORD'),
    hints: hintsTaken.length,
  }
}

/** What finished games say of a list's present words. One at a dropped word says nothing. */
export function answersOf(
  finished: readonly { readonly game: Game }[],
  entries: readonly SharedEntry[],
): Answer[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]))
  return finished.flatMap(({ game }) => {
    const entry = byId.get(entryIdOf(game))
    return entry ? [answerOf(game, entry)] : []
  })
}

function missesIn({ wrongLetters, wrongWords }: Answer): number {
  return wrongLetters.length + wrongWords.length
}

export function revise(standing: Standing, change: Partial<Standing>): Standing {
  return { ...standing, ...change, version: standing.version + 1 }
}

/** Counts an answer or, with -1, takes it back out. */
export function countAnswer(standing: Standing, answer: Answer, times: 1 | -1): Standing {
  const { isWon, wrongWords, hints } = answer
  return revise(standing, {
    played: standing.played + times,
    wins: standing.wins + times * Number(isWon),
    misspelt: standing.misspelt + times * Number(isWon && wrongWords.length > 0),
    misses: standing.misses + times * missesIn(answer),
    hints: standing.hints + times * hints,
  })
}

/** What some answers at one word add up to. */
export type TallyCounts = Pick<WordTally, 'played' | 'wins' | 'misses'>

export function tallyOf(answers: readonly Answer[], times: 1 | -1 = 1): TallyCounts {
  return {
    played: times * answers.length,
    wins: times * answers.filter(({ isWon }) => isWon).length,
    misses: times * answers.reduce((sum, answer) => sum + missesIn(answer), 0),
  }
}

/** What one transaction did to a list's results. */
export interface StandingChange {
  readonly list: ListLabel
  readonly standing: Standing
  readonly tallies: readonly WordTally[]
  readonly answers: readonly Answer[]
}
