import { viewGame, type GameView } from '../rules/view.js'
import { findGame } from '../store/games.js'
import { climbGamesUpTo, latestClimbGame } from '../store/history.js'
import type { Services } from './services.js'

/** The last word dealt in any of the player's climbs, if that climb can go on. */
export async function getClimbUnderWay(
  { database, catalogue }: Services,
  playerId: string,
): Promise<GameView | null> {
  const latest = await latestClimbGame(database, playerId, null)
  const game = latest && viewGame(latest)
  return game?.climb?.isOver === false && catalogue.find(game.wordList.id) ? game : null
}

/** A climb's words from its first up to this one. None if it is not a word of this player's climb. */
export async function getClimbWords(
  { database }: Services,
  playerId: string,
  gameId: string,
): Promise<GameView[]> {
  const { game } = (await findGame(database, gameId)) ?? {}
  if (!game?.climb || game.playerId !== playerId) return []
  const games = await climbGamesUpTo(database, game, game.climb.wordsBelow.length + 1)
  return games.map(viewGame).reverse()
}
