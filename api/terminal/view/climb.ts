import type { SceneFragment as Game } from '../generated/operations.js'
import { paint, paragraph } from './text.js'

/** A mark for each word won, and dots on to the best so far. Nothing outside a climb. */
export function wayUpOf({ climb }: Game, width: number): string[] {
  if (!climb) return []
  const { height, previousBest } = climb
  const best = Math.max(height, previousBest)
  const marks = paint('green', '▲'.repeat(height)) + paint('dim', '·'.repeat(best - height))
  const figures = paragraph(`Height ${height}, best ${best}`, width)
  return [...figures, ...(best > 0 && best <= width ? [marks] : []), '']
}

/** What a word means for its climb, if there is anything to say. */
export function climbNewsOf({ climb, mode, status }: Game): string {
  if (!climb) return ''
  const { height, isOver, nextAttempts, previousBest } = climb
  if (nextAttempts !== null) return `Height ${height}. The next word has ${nextAttempts} attempts.`
  if (!isOver) {
    return mode === 'EVIL'
      ? 'An evil word! It changes to dodge your guesses, and has no hints.'
      : ''
  }
  const ending = status === 'WON' ? 'You have reached the summit' : 'The climb ends'
  const record = height > previousBest ? 'A new best!' : `Your best is ${previousBest}.`
  return `${ending} at height ${height}. ${record}`
}
