// Guests: those who give a name at a shared list's play link. Each belongs to the browser's player.
import { randomUUID } from 'node:crypto'
import type { ListLabel } from '../rules/game.js'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import { viewPlayer } from '../rules/view.js'
import { lockPlayer, savePlayer } from '../store/players.js'
import { findSharedList, lockSharedList } from '../store/shared-lists.js'
import { findTokenOwner, issueToken } from '../store/tokens.js'
import { guestsOf, isMoreThanAGuest, isOwnerOf, saveWard } from '../store/wards.js'
import { dismissGuests } from './erasure.js'
import { unknownList } from './lists.js'
import { readShownName } from './names.js'
import { keepPlayer, newPlayer, type Caller, type PlayerWithToken } from './players.js'
import { viewStanding, type StandingView } from './results.js'
import { timestamp, type Services } from './services.js'
import { admit } from './standings.js'

export interface GuestView {
  readonly id: string
  readonly name: string | null
  readonly joinedAt: string
  readonly wordList: ListLabel | null
  readonly standing: StandingView | null
}

/** With no caller, only the token leads to the guest. */
export async function createGuest(
  services: Services,
  caller: Caller | null,
  listId: string,
  typed: string,
): Promise<PlayerWithToken> {
  const list = await findSharedList(services.database, listId)
  if (!list) throw unknownList()
  const name = readShownName(typed, list.wordList.language)
  const now = timestamp(services)
  const ownerId = caller?.playerId ?? null
  const player = { ...newPlayer(randomUUID(), name, now), isGuest: true }

  return services.database.transaction(async (sql) => {
    if (caller) await keepPlayer(sql, caller.playerId, false)
    if (!(await lockSharedList(sql, listId))) throw unknownList()
    await savePlayer(sql, player)
    await saveWard(sql, { playerId: player.id, ownerId, card: null, joinedAt: now })
    await admit(sql, list.wordList, player)
    return { player: viewPlayer(player), token: await issueToken(sql, player.id) }
  })
}

/** Before 2.0 a guest was a player like any other. Gives the id of one who is now the caller's. */
export async function adoptGuest(
  services: Services,
  caller: Caller,
  token: string,
): Promise<string | null> {
  const id = await services.database.transaction(async (sql) => {
    await keepPlayer(sql, caller.playerId, false)
    const id = await findTokenOwner(sql, token)
    const player = id === null || id === caller.playerId ? null : await lockPlayer(sql, id)
    if (!player || player.classId || (await isMoreThanAGuest(sql, player.id))) return null
    await savePlayer(sql, { ...player, isGuest: true })
    const joinedAt = timestamp(services)
    await saveWard(sql, { playerId: player.id, ownerId: caller.playerId, card: null, joinedAt })
    return player.id
  })
  if (id === null) return null
  await dismissGuests(services, [id])
  return (await isOwnerOf(services.database, caller.playerId, id)) ? id : null
}

/** The caller's own token stands for their guests, so they are signed in and out together. */
export async function actAsGuest(
  { database }: Services,
  caller: Caller | null,
  guestId: string,
): Promise<Caller> {
  if (caller && (await isOwnerOf(database, caller.playerId, guestId))) {
    return { ...caller, playerId: guestId }
  }
  throw new Refusal('UNKNOWN_GUEST', 'You have no such guest. See myGuests.')
}

export async function getGuests(
  { database }: Services,
  { playerId }: Caller,
  listId: string | null,
): Promise<GuestView[]> {
  const rows = await guestsOf(database, { ownerId: playerId, listId }, LIMITS.guestsShown)
  const lists = new Map<string | null, ListLabel | undefined>()
  for (const id of new Set(rows.flatMap((row) => row.listId ?? []))) {
    lists.set(id, (await findSharedList(database, id))?.wordList)
  }
  return rows.map(({ player, joinedAt, ...row }) => {
    const wordList = lists.get(row.listId) ?? null
    const standing = wordList && row.standing && viewStanding(row.standing, wordList)
    return { id: player.id, name: row.standing?.name ?? player.name, joinedAt, wordList, standing }
  })
}
