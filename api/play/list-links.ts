// Ids that allow less than the one that they are worked out from, and cannot be turned back into it.
import { hash } from 'node:crypto'
import type { Reader } from '../store/database.js'
import { findSharedList, type SharedList } from '../store/shared-lists.js'

type Purpose = 'projector' | 'copy'

export function linkIdOf({ wordList, resultsId }: SharedList, purpose: Purpose): string {
  return `${wordList.id}_${hash('sha256', `${purpose} ${resultsId}`).slice(0, 24)}`
}

export const listIdIn = (linkId: string): string => linkId.split('_')[0] ?? ''

export async function findByLinkId(
  sql: Reader,
  id: string,
  purpose: Purpose,
): Promise<SharedList | null> {
  const list = await findSharedList(sql, listIdIn(id))
  return list && linkIdOf(list, purpose) === id ? list : null
}

/** Stands for a player on a projector, since their own id would let anyone watch their games. */
export const tileIdOf = (playerId: string): string =>
  hash('sha256', `tile ${playerId}`).slice(0, 24)
