// A `requestId` makes a request that creates something safe to send again after a lost reply.
import { hash } from 'node:crypto'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import type { Transaction } from '../store/database.js'
import { lockPlayer } from '../store/players.js'
import { isFull, issueToken } from '../store/tokens.js'
import { addPlayer } from './players.js'
import type { Services } from './services.js'

const SHORTEST_SECRET = 20

/** With the content in it, a request that was changed after a lost reply is not taken for a retry. */
export function hashOfRequest(
  requestId: string | null | undefined,
  ...content: unknown[]
): string | undefined {
  return requestId
    ? hash('sha256', JSON.stringify([requestId, ...content]), 'base64url')
    : undefined
}

/**
 * Adds a player, or gives a new token to the one whom this request added before. Their first token
 * was in the lost reply, so the `requestId` stands in for it, but only until they have played.
 */
export async function addPlayerOnce(
  services: Services,
  sql: Transaction,
  requestId: string | null,
): Promise<{ player: Player; token: string }> {
  if (!requestId) return addPlayer(services, sql, null)
  if (requestId.length < SHORTEST_SECRET) {
    const message = `Without credentials, requestId must be a random text of at least ${SHORTEST_SECRET} characters.`
    throw new Refusal('REQUEST_ID_TOO_SHORT', message, { least: SHORTEST_SECRET })
  }

  // Shaped like any other player's id.
  const id = hash('sha256', `player ${requestId}`).replace(
    /(.{8})(.{4})(.{4})(.{4})(.{12}).*/,
    '$1-$2-$3-$4-$5',
  )
  const earlier = await lockPlayer(sql, id)
  if (!earlier) return addPlayer(services, sql, null, id)
  const isSpent = earlier.idleSince === null || (await isFull(sql, id, 'shown'))
  return isSpent
    ? addPlayer(services, sql, null)
    : { player: earlier, token: await issueToken(sql, id) }
}
