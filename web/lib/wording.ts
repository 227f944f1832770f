import { slotsOf } from './board.js'
import type { Game } from './game.js'

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`

export const capitalise = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1).toLowerCase()

/** With a real minus sign, which screen readers do not skip as they may a hyphen. */
export const signed = (score: number): string => String(score).replace('-', '−')

const SPOKEN: Record<string, string> = {
  ' ': 'space',
  '‐': 'hyphen',
  '-': 'hyphen',
  "'": 'apostrophe',
  '’': 'apostrophe',
}

/** The board as a screen reader should say it: `p, blank, o`. */
export const spellBoard = ({ board }: Pick<Game, 'board'>): string =>
  slotsOf(board)
    .map((character) => (character === null ? 'blank' : (SPOKEN[character] ?? character)))
    .join(', ')

function describeChange({ lastChange, guesses }: Game): string {
  const guess = guesses.at(-1)
  if (lastChange === 'CLUE_TAKEN') return 'Here is your clue.'
  if (lastChange === 'RESUMED') return 'Welcome back.'
  if (!guess) return 'Guess a letter or the whole word.'
  if (guess.kind === 'HINT') return `Hint: "${guess.text}" is in the word.`
  if (guess.kind === 'WORD') return `No, the word is not "${guess.text}".`
  return guess.isHit
    ? `Yes, "${guess.text}" is in the word.`
    : `No, "${guess.text}" is not in the word.`
}

/** What has just happened in a game. */
export function gameMessage(game: Game): string {
  if (game.status === 'ABANDONED') return 'This game was left for another. It does not count.'
  if (game.word === null)
    return `${describeChange(game)} ${count(game.attemptsLeft, 'attempt')} left.`
  const verdict = game.status === 'WON' ? 'Congratulations, you win!' : 'Game over; you lose.'
  return `${verdict} The word was "${game.word}". Your total score is ${game.totalScoreAtEnd ?? 0}.`
}

/** What kind of game this is, in a few words: `Animals · Hard`. */
export function describeGame(game: Game): string {
  if (game.kind === 'DAILY') return 'Daily word'
  const parts = [
    game.mode === 'EVIL' ? 'Evil mode' : null,
    game.category === null ? game.wordList.name : capitalise(game.category),
    game.difficulty === null ? null : capitalise(game.difficulty),
  ]
  return parts.filter((part) => part !== null).join(' · ')
}

export const EVIL_MODE = 'The word keeps changing to dodge your guesses, but every answer is true.'

/** A chance from 0 to 1. Rounding never makes the merely unlikely impossible, or the likely certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100)
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`
}
