import type { Game, Guess } from './game.js'
import { languageOf, type Language } from './language.js'
import { toKeys } from './letters.js'

export const HIDDEN = '-'
const REAL_HYPHEN = '\u2010'

export function lettersTried(guesses: readonly Guess[]): string[] {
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

export function boardOf(game: Game): string {
  const language = languageOf(game.list.language)
  const shown = game.status === 'WON' ? language.alphabet : lettersTried(game.guesses)
  return maskWord(game.secret.word, shown, language)
}

/** The keys still to be found, in alphabet order. */
export function hiddenLetters({ list, secret, guesses }: Game): string[] {
  const language = languageOf(list.language)
  const keys = toKeys(secret.word, language)
  const tried = lettersTried(guesses)
  return language.alphabet.filter((letter) => keys.includes(letter) && !tried.includes(letter))
}
