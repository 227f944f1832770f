import type { ListLabel } from '../rules/game.js'
import { languageOf } from '../rules/language.js'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import { announceClassesOf } from '../store/classes.js'
import type { Reader } from '../store/database.js'
import * as stored from '../store/shared-lists.js'
import { guestsOn } from '../store/wards.js'
import { readText, type Reading } from '../words/reading/read-text.js'
import type { ColumnChoice } from '../words/reading/report.js'
import { inSlices } from '../turns.js'
import { dismissGuests } from './erasure.js'
import type { Owner } from './players.js'
import { withdrawList } from './rooms/departure.js'
import type { Services, StoreServices } from './services.js'

export async function getList(services: Services, id: string): Promise<ListLabel | null> {
  const installed = services.catalogue.find(id)
  return installed?.label ?? (await stored.findSharedList(services.database, id))?.wordList ?? null
}

export const unknownList = (): Refusal =>
  new Refusal('UNKNOWN_LIST', 'There is no such shared list. See mySharedLists.')

export async function findOwnList(
  sql: Reader,
  playerId: string,
  id: string,
): Promise<stored.SharedList> {
  const list = await stored.findSharedList(sql, id)
  if (!list) throw unknownList()
  if (list.authorId === playerId) return list
  throw new Refusal('NOT_YOUR_LIST', 'Only its author can do that with a list. See mySharedLists.')
}

export function readList(
  text: string,
  language: string,
  columns?: ColumnChoice | null,
): Promise<Reading> {
  const limits = { lines: LIMITS.linesPerSharedList, cells: 20 * LIMITS.linesPerSharedList }
  return inSlices(readText(text, { language: languageOf(language), columns, limits }))
}

export async function deleteSharedList(
  services: StoreServices,
  caller: Owner,
  id: string,
): Promise<void> {
  const guests = await services.database.transaction(async (transaction) => {
    // Rooms are locked before lists. If the list is not the caller's, this is undone.
    await withdrawList(services, transaction, caller.playerId, id)
    await stored.lockSharedList(transaction, id)
    await findOwnList(transaction, caller.playerId, id)
    const visitors = await guestsOn(transaction, 'id', id)
    await stored.removeSharedList(transaction, id)
    transaction.announce({ kind: 'removal', ids: [id] })
    await announceClassesOf(transaction, caller.playerId)
    return visitors
  })
  await dismissGuests(services, guests)
}
