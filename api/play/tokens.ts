import { LIMITS } from '../rules/limits.js'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import { viewPlayer, type PlayerView } from '../rules/view.js'
import { announceClassesOf } from '../store/classes.js'
import type { Sql } from '../store/database.js'
import { findPlayer, savePlayer } from '../store/players.js'
import {
  countTokens,
  findTokenKind,
  findTokenOwner,
  issueToken,
  removeDeviceToken,
  removeTokens,
  removeTokensOfWards,
  type TokenKind,
} from '../store/tokens.js'
import {
  lockCaller,
  managedPlayer,
  unknownToken,
  type Caller,
  type PlayerWithToken,
} from './players.js'
import type { Services } from './services.js'

/** Checks the token again under the lock, so that nothing comes of one that is being revoked. */
async function lockHolder(sql: Sql, caller: Caller): Promise<{ player: Player; kind: TokenKind }> {
  const player = await lockCaller(sql, caller.playerId)
  const kind = await findTokenKind(sql, caller.token)
  if (kind === null) throw unknownToken()
  // It is a guest's owner's.
  if ((await findTokenOwner(sql, caller.token)) !== player.id) throw managedPlayer()
  return { player, kind }
}

const hasRoom = async (sql: Sql, playerId: string, kind: TokenKind): Promise<boolean> =>
  (await countTokens(sql, playerId, kind)) < LIMITS.tokensPerPlayer

export function createToken(services: Services, caller: Caller): Promise<PlayerWithToken> {
  return services.database.transaction(async (sql) => {
    const { player } = await lockHolder(sql, caller)
    if (player.classId) throw managedPlayer()
    if (!(await hasRoom(sql, player.id, 'shown'))) {
      const message = `A player may have ${LIMITS.tokensPerPlayer} tokens. Run revokeOtherTokens first.`
      throw new Refusal('TOO_MANY_TOKENS', message, { limit: LIMITS.tokensPerPlayer })
    }
    return { player: viewPlayer(player), token: await issueToken(sql, player.id) }
  })
}

export async function isDeviceToken({ database }: Services, token: string): Promise<boolean> {
  return (await findTokenKind(database, token)) === 'device'
}

/** Past the limit a device shares the token that it came with, so none is refused or pushed out. */
export function addDevice(services: Services, caller: Caller): Promise<Caller> {
  return services.database.transaction(async (sql) => {
    const { playerId } = caller
    await lockHolder(sql, caller)
    if (!(await hasRoom(sql, playerId, 'device'))) return caller
    return { playerId, token: await issueToken(sql, playerId, 'device') }
  })
}

/** A shown token stays, since a program or a link may hold it too. */
export function removeDevice({ database }: Services, caller: Caller): Promise<void> {
  return database.transaction(async (sql) => {
    await removeDeviceToken(sql, caller.token)
    await announceClassesOf(sql, caller.playerId)
  })
}

export async function hasSavedLink({ database }: Services, playerId: string): Promise<boolean> {
  return (await findPlayer(database, playerId))?.hasSavedLink ?? false
}

export function confirmSavedLink({ database }: Services, caller: Caller): Promise<PlayerView> {
  return database.transaction(async (sql) => {
    const player = { ...(await lockHolder(sql, caller)).player, hasSavedLink: true }
    await savePlayer(sql, player)
    return viewPlayer(player)
  })
}

/** Gives the one token that is left. A cookie that may be shared with others gets a new one. */
export function revokeOtherTokens(
  services: Services,
  caller: Caller,
  isByCookie: boolean,
): Promise<PlayerWithToken> {
  return services.database.transaction(async (sql) => {
    const { player, kind } = await lockHolder(sql, caller)
    const mayBeShared = isByCookie && kind === 'shown'
    const token = mayBeShared ? await issueToken(sql, player.id, 'device') : caller.token
    await removeTokens(sql, player.id, { kept: token })
    await removeTokensOfWards(sql, player.id)
    if (player.hasSavedLink) await savePlayer(sql, { ...player, hasSavedLink: false })
    await announceClassesOf(sql, player.id)
    return { player: viewPlayer(player), token }
  })
}
