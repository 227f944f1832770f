// Fills databases through the product's own functions, so that no table is named here.
import { randomInt, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { Feed } from '../../live/feed.js'
import { guess } from '../../play/moves.js'
import { createPlayer, type Caller } from '../../play/players.js'
import type { Services } from '../../play/services.js'
import { startGame } from '../../play/start-game.js'
import { openDatabase } from '../../store/open.js'
import { Catalogue } from '../../words/catalogue.js'
import type { Settings } from '../settings.js'
import { nextLetter } from './bot.js'
import { startHangman, type Server } from './server.js'

/** Fills a new SQLite file in this process, and then starts a server on it. */
export async function startSeeded<Seeded>(
  settings: Settings,
  fill: (services: Services) => Promise<Seeded>,
): Promise<{ server: Server; seeded: Seeded }> {
  const path = join(settings.folder, `${randomUUID()}.db`)
  const database = await openDatabase(path)
  const seeded = await fill({
    database,
    catalogue: new Catalogue([]),
    feed: new Feed(),
    now: Date.now,
    random: randomInt,
    defaultAttempts: 10,
    hasPublicFeed: false,
    publicUrl: null,
    rateLimit: 0,
  }).finally(() => database.close())
  return { server: await startHangman(settings, { database: path }), seeded }
}

export async function newCaller(services: Services, name: string): Promise<Caller> {
  const { player, token } = await createPlayer(services, name)
  return { playerId: player.id, token }
}

/** Plays a whole game, and gives its id. Games that are played at once share their commits. */
export async function playGame(
  services: Services,
  caller: Caller,
  wordListId: string | null = null,
): Promise<string> {
  const unset = { category: null, difficulty: null, maxAttempts: null, date: null }
  let { game } = await startGame(services, caller, { mode: 'CLASSIC', wordListId, ...unset })
  while (game.status === 'IN_PROGRESS') {
    game = (await guess(services, caller, game.id, nextLetter(game))).game
  }
  return game.id
}
