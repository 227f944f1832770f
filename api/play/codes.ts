import { DAY_MS } from '../rules/calendar.js'
import type { ListLabel } from '../rules/game.js'
import type { RoomView } from '../rules/room/view.js'
import { findCode, insertCode, lockListCode, removeCode, type Code } from '../store/codes.js'
import type { Sql } from '../store/database.js'
import { findByResultsId } from '../store/shared-lists.js'
import { findByLinkId } from './list-links.js'
import { findOwnList, getList, unknownList } from './lists.js'
import type { Caller } from './players.js'
import { getRoom } from './rooms/reading.js'
import { timestamp, type Services } from './services.js'

const DIGITS = 8

export interface Invitation {
  /** Of the room or the list. */
  readonly id: string
  readonly room: RoomView | null
  readonly wordList: ListLabel | null
}

export async function issueCode(
  { random }: Services,
  sql: Sql,
  target: Omit<Code, 'code'>,
): Promise<string> {
  for (;;) {
    const code = String(random(10 ** DIGITS)).padStart(DIGITS, '0')
    if (await insertCode(sql, { code, ...target })) return code
  }
}

/** The results link or the projector's will do for the author's credentials: a projector is often another computer. */
export function createListCode(
  services: Services,
  asker: Caller | { readonly resultsId: string },
  listId: string,
): Promise<{ code: string; expiresAt: string }> {
  return services.database.transaction(async (sql) => {
    const old = await lockListCode(sql, listId)
    if ('playerId' in asker) await findOwnList(sql, asker.playerId, listId)
    else {
      const list =
        (await findByResultsId(sql, asker.resultsId)) ??
        (await findByLinkId(sql, asker.resultsId, 'projector'))
      if (list?.wordList.id !== listId) throw unknownList()
    }

    if (old?.expiresAt && old.expiresAt > timestamp(services)) {
      return { code: old.code, expiresAt: old.expiresAt }
    }
    if (old) await removeCode(sql, old.code)
    const expiresAt = new Date(services.now() + DAY_MS).toISOString()
    return { code: await issueCode(services, sql, { roomId: null, listId, expiresAt }), expiresAt }
  })
}

/** The digits of a code or a card as typed, or null if it can be none. */
export function readCode(typed: string, length = DIGITS): string | null {
  // Some keyboards type digits of full width.
  const digits = typed.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}]/gu, '')
  return digits.length === length && /^\d+$/.test(digits) ? digits : null
}

export async function getInvitation(services: Services, code: string): Promise<Invitation | null> {
  const found = await findCode(services.database, code)
  if (!found || (found.expiresAt !== null && found.expiresAt <= timestamp(services))) return null

  const room = found.roomId === null ? null : await getRoom(services, found.roomId)
  const wordList = found.listId === null ? null : await getList(services, found.listId)
  const target = room ?? wordList
  return target && { id: target.id, room, wordList }
}
