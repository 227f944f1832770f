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
export const spellBoard = ({ slots }: Pick<Game, 'slots'>): string =>
  slots
    .map(({ character }) => (character === null ? 'blank' : (SPOKEN[character] ?? character)))
    .join(', ')

/** What kind of game this is, in a few words: `Animals · Hard`. */
export function describeGame(game: Game): string {
  if (game.mode === 'DAILY') return 'Daily word'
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
