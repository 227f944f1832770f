import { LIMITS } from '../rules/limits.js'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import { viewPlayer } from '../rules/view.js'
import type { Sql } from '../store/database.js'
import {
  countTokens,
  findTokenKind,
  issueToken,
  removeDeviceToken,
  removeTokensExcept,
  type TokenKind,
} from '../store/tokens.js'
import { lockCaller, unknownToken, type Caller, type PlayerWithToken } from './players.js'
import type { Services } from './services.js'

/** Checks the token again under the lock, so that nothing comes of one that is being revoked. */
async function lockHolder(sql: Sql, caller: Caller): Promise<{ player: Player; kind: TokenKind }> {
  const player = await lockCaller(sql, caller.playerId)
  const kind = await findTokenKind(sql, caller.token)
  if (kind === null) throw unknownToken()
  return { player, kind }
}

const hasRoom = async (sql: Sql, playerId: string, kind: TokenKind): Promise<boolean> =>
  (await countTokens(sql, playerId, kind)) < LIMITS.tokensPerPlayer

export function createToken(services: Services, caller: Caller): Promise<PlayerWithToken> {
  return services.database.transaction(async (sql) => {
    const { player } = await lockHolder(sql, caller)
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
export function removeDevice({ database }: Services, { token }: Caller): Promise<void> {
  return database.transaction((sql) => removeDeviceToken(sql, token))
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
    await removeTokensExcept(sql, player.id, token)
    return { player: viewPlayer(player), token }
  })
}
