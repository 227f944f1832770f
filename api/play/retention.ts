import { removeExpiredCodes } from '../store/codes.js'
import { removeAbandonedGames } from '../store/games.js'
import { lockIdlePlayers } from '../store/players.js'
import { strayGuests } from '../store/wards.js'
import { dismissGuests, erasePlayer, KEPT_MS } from './erasure.js'
import { timestamp, type Services } from './services.js'

// Small batches, so that moves get their turn in between.
const BATCH = 100

/** Removes old abandoned games and codes, players who only turned up, and guests left on no list. */
export async function removeExpired(services: Services): Promise<void> {
  const { database, now } = services
  const before = new Date(now() - KEPT_MS).toISOString()
  let removed: number
  do {
    removed = await database.transaction(async (transaction) => {
      const idle = await lockIdlePlayers(transaction, before, BATCH)
      for (const player of idle) await erasePlayer(services, transaction, player)
      return idle.length + (await removeAbandonedGames(transaction, before, BATCH))
    })
  } while (removed > 0)
  await dismissGuests(services, await strayGuests(database))
  await database.transaction((sql) => removeExpiredCodes(sql, timestamp(services)))
}
