import type { GameStatus } from '../graphql/generated/operations.js'

/** Where a player's latest game comes among a list's words as they are now, edits and all. */
export function positionOf(game: { status: GameStatus }, progress: number, size: number): number {
  const reached = progress + Number(game.status === 'IN_PROGRESS')
  return Math.min(Math.max(reached, 1), size)
}
