// How a shared list is going, as counters, so that showing it never means reading every game.
import type { Game, ListLabel } from './game.js'
import { spellingOf, type Guess } from './puzzle.js'

/** One player on one list. Stored as JSON, so a change to this shape needs a migration. */
export interface Standing {
  readonly playerId: string
  readonly version: number
  /** The first that they had here, or the author's choice. */
  readonly name: string | null
  readonly isRemoved: boolean
  readonly played: number
  /** Of the words played, those that have since been taken off the list. */
  readonly dropped: number
  readonly wins: number
  readonly misses: number
  readonly hints: number
}

/** One word, over all who have finished it. */
export interface WordTally {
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
  readonly word: string
  readonly spelling: string
  readonly isWon: boolean
  readonly wrongLetters: readonly string[]
  readonly wrongWords: readonly string[]
  readonly hints: number
}

export function newStanding(playerId: string, name: string | null): Standing {
  const counts = { played: 0, dropped: 0, wins: 0, misses: 0, hints: 0 }
  return { playerId, version: 1, name, isRemoved: false, ...counts }
}

export function answerOf({ playerId, secret, status, guesses, hintsTaken }: Game): Answer {
  const wrong = (kind: Guess['kind']): string[] =>
    guesses
      .filter((guess) => guess.kind === kind && !guess.isHit)
      .map(({ text, phrase }) => phrase ?? text)
  return {
    playerId,
    word: secret.word,
    spelling: spellingOf(secret),
    isWon: status === 'WON',
    wrongLetters: wrong('LETTER'),
    wrongWords: wrong('WORD'),
    hints: hintsTaken.length,
  }
}

export function missesIn({ wrongLetters, wrongWords }: Answer): number {
  return wrongLetters.length + wrongWords.length
}

export function revise(standing: Standing, change: Partial<Standing>): Standing {
  return { ...standing, ...change, version: standing.version + 1 }
}

export function countAnswer(standing: Standing, answer: Answer, isOnList: boolean): Standing {
  return revise(standing, {
    played: standing.played + 1,
    dropped: standing.dropped + Number(!isOnList),
    wins: standing.wins + Number(answer.isWon),
    misses: standing.misses + missesIn(answer),
    hints: standing.hints + answer.hints,
  })
}

/** What one transaction did to a list's results. */
export interface StandingChange {
  readonly list: ListLabel
  readonly standing: Standing
  readonly tallies: readonly WordTally[]
  readonly answers: readonly Answer[]
}
