import type { Game } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import { countGame, dailyRunOf, totalScore, type DailyRun } from '../rules/stats.js'
import type { Snapshot } from '../rules/view.js'
import type { Transaction } from '../store/database.js'
import { updateGame } from '../store/games.js'
import { finishedDailyGames } from '../store/history.js'
import { timestamp, type World } from './world.js'

async function dailyRunWith(transaction: Transaction, game: Game): Promise<DailyRun | null> {
  const games = [game, ...(await finishedDailyGames(transaction, game.playerId))]
  return dailyRunOf(
    games.flatMap(({ date, status }) => (date === null ? [] : { date, isWon: status === 'WON' })),
  )
}

async function score(world: World, transaction: Transaction, played: Snapshot): Promise<Snapshot> {
  const { game, player } = played
  let stats = countGame(player.stats, game)
  if (game.mode === 'DAILY' && game.status !== 'ABANDONED') {
    stats = { ...stats, dailyRun: await dailyRunWith(transaction, game) }
  }
  const ending = { at: timestamp(world), totalScore: totalScore(stats) }
  return { game: { ...game, ending }, player: { ...player, stats } }
}

/**
 * Stores and announces a game's next version. If that ends the game, the player must be locked,
 * and the caller saves the scored player that comes back.
 */
export async function record(
  world: World,
  transaction: Transaction,
  game: Game,
  player: Player,
): Promise<Snapshot> {
  const snapshot =
    game.status === 'IN_PROGRESS'
      ? { game, player }
      : await score(world, transaction, { game, player })
  await updateGame(transaction, snapshot.game)
  transaction.announce({ kind: 'game', snapshot })
  return snapshot
}
