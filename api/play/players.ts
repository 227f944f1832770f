import { randomUUID } from 'node:crypto'
import { NO_STATS, type Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import { viewPlayer, type PlayerView } from '../rules/view.js'
import type { Sql, Transaction } from '../store/database.js'
import { findGame } from '../store/games.js'
import { findPlayer, lockPlayer, savePlayer } from '../store/players.js'
import { issueToken } from '../store/tokens.js'
import { readShownName } from './names.js'
import { timestamp, type Services } from './services.js'
import { followRenaming } from './standings.js'

/** Whoever has shown a valid token. */
export interface Caller {
  readonly playerId: string
  readonly token: string
}

/** A caller, or the operator in their place. */
export type Owner = Pick<Caller, 'playerId'>

export interface PlayerWithToken {
  readonly player: PlayerView
  readonly token: string
}

export const unknownToken = (): Refusal =>
  new Refusal('UNKNOWN_TOKEN', 'This token is unknown. Leave it out to start as a new player.')

export const managedPlayer = (): Refusal =>
  new Refusal('MANAGED_PLAYER', 'A pupil or a guest cannot do that. Use a player of your own.')

export async function identify(services: Services, token: string): Promise<Caller | null> {
  const playerId = await services.database.guessPath.findTokenOwner(token)
  return playerId === null ? null : { playerId, token }
}

export async function getPlayer(services: Services, id: string): Promise<PlayerView | null> {
  const player = await findPlayer(services.database, id)
  return player && viewPlayer(player)
}

export async function getCaller(services: Services, { playerId }: Caller): Promise<PlayerView> {
  const player = await getPlayer(services, playerId)
  if (!player) throw unknownToken()
  return player
}

/** The player may have been deleted since their token was checked. */
export async function lockCaller(sql: Sql, playerId: string): Promise<Player> {
  const player = await lockPlayer(sql, playerId)
  if (!player) throw unknownToken()
  return player
}

export function newPlayer(id: string, name: string | null, idleSince: string | null): Player {
  return { id, name, stats: NO_STATS, currentGameId: null, idleSince }
}

export async function addPlayer(
  services: Services,
  sql: Transaction,
  name: string | null,
  id: string = randomUUID(),
): Promise<{ player: Player; token: string }> {
  const player = newPlayer(id, name, timestamp(services))
  await savePlayer(sql, player)
  return { player, token: await issueToken(sql, player.id) }
}

/** Locks or adds a player, who will not be tidied away. Gives the token of one who is new. */
export async function keepPlayer(
  sql: Transaction,
  id: string,
  isNew: boolean,
): Promise<string | null> {
  const player = isNew ? newPlayer(id, null, null) : await lockCaller(sql, id)
  if (isNew || player.idleSince !== null) await savePlayer(sql, { ...player, idleSince: null })
  return isNew ? issueToken(sql, id) : null
}

export async function createPlayer(
  services: Services,
  typed: string | null,
): Promise<PlayerWithToken> {
  const name = typed === null ? null : readShownName(typed, 'en')
  const { player, token } = await services.database.transaction((sql) =>
    addPlayer(services, sql, name),
  )
  return { player: viewPlayer(player), token }
}

/** Renames a locked player, in their results too, and tells their watchers. */
export async function storeName(
  sql: Transaction,
  before: Player,
  name: string | null,
): Promise<Player> {
  const player = { ...before, name, renames: (before.renames ?? 0) + 1 }
  await savePlayer(sql, player)
  sql.announce({ kind: 'renaming', player })
  if (name !== null) await followRenaming(sql, player)
  return player
}

/** An empty name clears it. One that the watchers of the player's game would not get is refused. */
export function renamePlayer(
  services: Services,
  caller: Caller,
  typed: string,
): Promise<PlayerView> {
  return services.database.transaction(async (sql) => {
    const before = await lockCaller(sql, caller.playerId)
    if (before.classId) throw managedPlayer()
    const current = before.currentGameId === null ? null : await findGame(sql, before.currentGameId)
    const name =
      typed.trim() === '' ? null : readShownName(typed, current?.game.list.language ?? 'en')
    return viewPlayer(await storeName(sql, before, name))
  })
}
