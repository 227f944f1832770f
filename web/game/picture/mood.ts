import type { Game } from '../game.js'

export type Mood = 'calm' | 'wary' | 'uneasy' | 'scared' | 'sad' | 'happy'

/** What a picture needs of a game, or of a room's word. */
export type Drawable = Pick<Game, 'status' | 'attemptsLeft' | 'maxAttempts'> & {
  guesses?: readonly { isHit: boolean }[]
}

export function moodOf({ status, attemptsLeft, maxAttempts }: Drawable): Mood {
  if (status === 'WON') return 'happy'
  if (status === 'LOST') return 'sad'
  if (attemptsLeft <= 2) return 'scared'
  if (attemptsLeft === maxAttempts) return 'calm'
  if (attemptsLeft <= 5) return 'uneasy'
  return attemptsLeft <= 8 ? 'wary' : 'calm'
}
