// A card is 12 digits that make any device a pupil's. It is stored as it is, to be printed again.
import { randomInt } from 'node:crypto'
import { Refusal } from '../../rules/refusal.js'
import { viewPlayer } from '../../rules/view.js'
import type { SchoolClass } from '../../store/classes.js'
import type { Sql } from '../../store/database.js'
import { lockPlayer } from '../../store/players.js'
import { isFull, issueToken, removeTokens } from '../../store/tokens.js'
import { findCardHolder, saveWard } from '../../store/wards.js'
import type { Caller, PlayerWithToken } from '../players.js'
import { timestamp, type Services } from '../services.js'
import { changeClass, classIdOf, unknownPupil } from './access.js'

export const CARD_DIGITS = 12

export const unknownCard = (): Refusal =>
  new Refusal('UNKNOWN_CARD', 'There is no such card. Check its 12 digits, or ask for a new one.')

/** Enters a pupil in a class with a new card, or replaces the one that they have. */
export async function issueCard(
  services: Services,
  sql: Sql,
  playerId: string,
  classId: string,
): Promise<void> {
  for (;;) {
    const card = String(randomInt(10 ** CARD_DIGITS)).padStart(CARD_DIGITS, '0')
    if ((await findCardHolder(sql, card)) !== null) continue
    return saveWard(sql, { playerId, ownerId: classId, card, joinedAt: timestamp(services) })
  }
}

export function signInPupil({ database }: Services, card: string): Promise<PlayerWithToken> {
  return database.transaction(async (sql) => {
    const id = await findCardHolder(sql, card)
    const player = id === null ? null : await lockPlayer(sql, id)
    // Again under the lock, so that nothing comes of a card that is being replaced.
    if (!player || (await findCardHolder(sql, card)) !== id) throw unknownCard()
    // A pupil may show their card every day, and must never be refused for it.
    for (const kind of ['shown', 'device'] as const) {
      if (await isFull(sql, player.id, kind)) await removeTokens(sql, player.id, { kind })
    }
    return { player: viewPlayer(player), token: await issueToken(sql, player.id) }
  })
}

/** With `seen`, only that card is replaced. */
export async function replaceCard(
  services: Services,
  caller: Caller,
  pupilId: string,
  seen: string | null,
): Promise<SchoolClass> {
  const classId = await classIdOf(services.database, pupilId)
  return changeClass(services, caller, classId, async (sql) => {
    if (!(await lockPlayer(sql, pupilId))) throw unknownPupil()
    if (seen !== null && (await findCardHolder(sql, seen)) !== pupilId) return
    await issueCard(services, sql, pupilId, classId)
    await removeTokens(sql, pupilId)
  })
}
