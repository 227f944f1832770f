// What an operator may do: remove something just as its owner would, or let an owner back in.
import { findClass } from '../store/classes.js'
import { findCode } from '../store/codes.js'
import type { Reader } from '../store/database.js'
import { findGame } from '../store/games.js'
import { findPlayer, lockPlayer } from '../store/players.js'
import { findRoom } from '../store/rooms.js'
import { findByResultsId, findSharedList } from '../store/shared-lists.js'
import { hashOf, insertToken } from '../store/tokens.js'
import { findCardHolder } from '../store/wards.js'
import { deleteClass } from './classes/register.js'
import { eraseWithWards } from './erasure.js'
import { listIdIn } from './list-links.js'
import { deleteSharedList } from './lists.js'
import { closeRoom } from './rooms/hosting.js'
import type { StoreServices } from './services.js'

export interface Removable {
  readonly kind: 'player' | 'list' | 'class' | 'room'
  readonly id: string
  /** A room goes by its code. */
  readonly name: string | null
  readonly ownerId: string
}

/** By any id or code that leads to it. A game or a card leads to its player. */
export async function findRemovable(sql: Reader, key: string): Promise<Removable | null> {
  const code = await findCode(sql, key)
  const id = code?.roomId ?? code?.listId ?? (await findCardHolder(sql, key)) ?? key

  const player = (await findGame(sql, id))?.player ?? (await findPlayer(sql, id))
  if (player) return { kind: 'player', id: player.id, name: player.name, ownerId: player.id }

  const list = (await findSharedList(sql, listIdIn(id))) ?? (await findByResultsId(sql, id))
  if (list) {
    return { kind: 'list', id: list.wordList.id, name: list.wordList.name, ownerId: list.authorId }
  }
  const found = await findClass(sql, id)
  if (found) return { kind: 'class', id, name: found.name, ownerId: found.teacherId }

  const room = await findRoom(sql, id)
  return room && { kind: 'room', id, name: room.code, ownerId: room.hostId }
}

/** Does nothing if it has gone already. */
async function remove(services: StoreServices, id: string): Promise<void> {
  const found = await findRemovable(services.database, id)
  if (!found) return
  const owner = { playerId: found.ownerId }
  if (found.kind === 'player') await eraseWithWards(services, found.id)
  else if (found.kind === 'list') await deleteSharedList(services, owner, found.id)
  else if (found.kind === 'class') await deleteClass(services, owner, found.id)
  else await closeRoom(services, owner, found.id)
}

/** It holds only the token's hash, since it may lie in a folder for a moment. */
export const recoveryRequest = (playerId: string, token: string): string =>
  `${playerId}.${hashOf(token)}`

/** A request is the id of what to remove, or comes from `recoveryRequest`. It is safe to repeat. */
export async function actForOperator(services: StoreServices, request: string): Promise<void> {
  const [id = '', tokenHash] = request.split('.')
  if (tokenHash === undefined) return remove(services, id)
  // The limit on tokens does not apply: its remedy needs a sign-in.
  await services.database.transaction(async (sql) => {
    if (await lockPlayer(sql, id)) await insertToken(sql, id, tokenHash, 'shown')
  })
}
