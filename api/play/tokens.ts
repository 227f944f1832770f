import { LIMITS } from '../rules/limits.js'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import { viewPlayer, type PlayerView } from '../rules/view.js'
import { announceClassesOf } from '../store/classes.js'
import type { Sql } from '../store/database.js'
import { savePlayer } from '../store/players.js'
import * as stored from '../store/tokens.js'
import { lockCaller, managedPlayer, unknownToken } from './players.js'
import type { Caller, PlayerWithToken } from './players.js'
import type { Services } from './services.js'

/** Checks the token again under the lock, so that nothing comes of one that is being revoked. */
async function lockHolder(
  sql: Sql,
  caller: Caller,
): Promise<{ player: Player; kind: stored.TokenKind }> {
  const player = await lockCaller(sql, caller.playerId)
  const found = await stored.findToken(sql, caller.token)
  if (!found) throw unknownToken()
  // A guest's requests come with their owner's token.
  if (found.owner !== player.id) throw managedPlayer()
  return { player, kind: found.kind }
}

export function createToken(services: Services, caller: Caller): Promise<PlayerWithToken> {
  return services.database.transaction(async (sql) => {
    const { player } = await lockHolder(sql, caller)
    if (player.classId) throw managedPlayer()
    if (await stored.isFull(sql, player.id, 'shown')) {
      const message = `A player may have ${LIMITS.tokensPerPlayer} tokens. Run revokeOtherTokens first.`
      throw new Refusal('TOO_MANY_TOKENS', message, { limit: LIMITS.tokensPerPlayer })
    }
    return { player: viewPlayer(player), token: await stored.issueToken(sql, player.id) }
  })
}

export async function isDeviceToken({ database }: Services, token: string): Promise<boolean> {
  return (await stored.findToken(database, token))?.kind === 'device'
}

/** Past the limit a device shares the token that it came with, so none is refused or pushed out. */
export function addDevice(services: Services, caller: Caller): Promise<Caller> {
  return services.database.transaction(async (sql) => {
    const { playerId } = caller
    await lockHolder(sql, caller)
    if (await stored.isFull(sql, playerId, 'device')) return caller
    return { playerId, token: await stored.issueToken(sql, playerId, 'device') }
  })
}

/** A shown token stays, since a program or a link may hold it too. */
export function removeDevice({ database }: Services, caller: Caller): Promise<void> {
  return database.transaction(async (sql) => {
    await stored.removeDeviceToken(sql, caller.token)
    await announceClassesOf(sql, caller.playerId)
  })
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
    const token = mayBeShared ? await stored.issueToken(sql, player.id, 'device') : caller.token
    await stored.removeTokens(sql, player.id, { kept: token })
    await stored.removeTokensOfWards(sql, player.id)
    if (player.hasSavedLink) await savePlayer(sql, { ...player, hasSavedLink: false })
    await announceClassesOf(sql, player.id)
    return { player: viewPlayer(player), token }
  })
}
