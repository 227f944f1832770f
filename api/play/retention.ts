import { DAY_MS } from '../rules/calendar.js'
import { removeExpiredCodes } from '../store/codes.js'
import { removeAbandonedGames } from '../store/games.js'
import { lockIdlePlayers } from '../store/players.js'
import { erasePlayer } from './players.js'
import { timestamp, type Services } from './services.js'

const DAYS_KEPT = 30

// Small batches, so that moves get their turn in between.
const BATCH = 100

/** Removes old abandoned games and codes, and players who never did more than turn up. */
export async function removeExpired(services: Services): Promise<void> {
  const { database, now } = services
  const before = new Date(now() - DAYS_KEPT * DAY_MS).toISOString()
  let removed: number
  do {
    removed = await database.transaction(async (transaction) => {
      const idle = await lockIdlePlayers(transaction, before, BATCH)
      for (const id of idle) await erasePlayer(transaction, id)
      return idle.length + (await removeAbandonedGames(transaction, before, BATCH))
    })
  } while (removed > 0)
  await database.transaction((sql) => removeExpiredCodes(sql, timestamp(services)))
}
