// Erasing players. An owner's wards go first, each in a transaction of their own: none is ever left
// without an owner, and a class with a term's games does not hold everyone else up.
import { DAY_MS } from '../rules/calendar.js'
import type { Player } from '../rules/player.js'
import { announceClassesOf } from '../store/classes.js'
import { removeExpiredCodes } from '../store/codes.js'
import type { Transaction } from '../store/database.js'
import { lockGamesInProgress, removeAbandonedGames } from '../store/games.js'
import { findPlayer, lockIdlePlayers, lockPlayer, removePlayer } from '../store/players.js'
import { sharedListsOf } from '../store/shared-lists.js'
import { guestsOn, strayGuests, wardsUnder } from '../store/wards.js'
import { managedPlayer, unknownToken, type Owner } from './players.js'
import { leaveAllRooms } from './rooms/departure.js'
import { timestamp, type Services, type StoreServices } from './services.js'
import { withdrawEverywhere } from './standings.js'

/** For what nobody has come back to. */
const KEPT_MS = 30 * DAY_MS

// Small batches, so that moves get their turn in between.
const BATCH = 100

/** Removes a locked player who has no wards, with all that is theirs, and ends its watchers. */
async function erasePlayer(
  services: StoreServices,
  sql: Transaction,
  { id, classId }: Player,
): Promise<void> {
  await leaveAllRooms(services, sql, id)
  const games = [...(await lockGamesInProgress(sql, id)).values()]
  const lists = await sharedListsOf(sql, id)
  await withdrawEverywhere(sql, id)
  await announceClassesOf(sql, id)
  await removePlayer(sql, id)
  if (classId !== undefined) sql.announce({ kind: 'class', id: classId })
  const ids = [id, ...games.map((game) => game.id), ...lists.map(({ wordList }) => wordList.id)]
  sql.announce({ kind: 'removal', ids })
}

/** Erases all the wards under an owner, and then runs `finish` with `playerId` locked, if it is left. */
export async function eraseOwner(
  services: StoreServices,
  { ownerId, playerId }: { ownerId: string; playerId: string },
  finish: (sql: Transaction, player: Player) => Promise<void>,
): Promise<void> {
  for (;;) {
    const wards = await services.database.transaction(async (sql) => {
      const player = await lockPlayer(sql, playerId)
      const left = await wardsUnder(sql, ownerId)
      if (player && left.length === 0) await finish(sql, player)
      return left
    })
    if (wards.length === 0) return
    for (const id of wards) await eraseWithWards(services, id)
  }
}

/** Does nothing if the player has gone already. */
export async function eraseWithWards(services: StoreServices, playerId: string): Promise<void> {
  let visitors: string[] = []
  await eraseOwner(services, { ownerId: playerId, playerId }, async (sql, player) => {
    visitors = await guestsOn(sql, 'author_id', playerId)
    await erasePlayer(services, sql, player)
  })
  await dismissGuests(services, visitors)
}

export async function deletePlayer(services: StoreServices, { playerId }: Owner): Promise<void> {
  const player = await findPlayer(services.database, playerId)
  if (!player) throw unknownToken()
  if (player.classId) throw managedPlayer()
  await eraseWithWards(services, playerId)
}

/** Erases those of these players who are guests on no list, unless they have a word to finish. */
export async function dismissGuests(
  services: StoreServices,
  ids: readonly string[],
): Promise<void> {
  const { database, now } = services
  for (const id of ids) {
    if ((await strayGuests(database, id)).length === 0) continue
    const isBusy = await database.transaction(async (sql) => {
      await lockPlayer(sql, id)
      const games = [...(await lockGamesInProgress(sql, id)).values()]
      return games.some(({ startedAt }) => Date.parse(startedAt) > now() - KEPT_MS)
    })
    if (!isBusy) await eraseWithWards(services, id)
  }
}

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
