import type { Removable } from '../play/moderation.js'
import type { Reader } from '../store/database.js'
import { roomsHostedBy } from '../store/rooms.js'
import { guestsOf, wardsUnder } from '../store/wards.js'
import { belongingsOf, carryOut, findTarget, named } from './operator.js'

export interface RemoveOptions {
  readonly database: string
  readonly dryRun?: boolean
}

async function describe(sql: Reader, found: Removable): Promise<string> {
  const { kind, id, ownerId } = found
  const subject = named(found)
  if (kind === 'list') return `${subject}\nIts author is the player ${ownerId}`
  if (kind === 'room') return `${subject}\nIts host is the player ${ownerId}`
  if (kind === 'class') {
    const { length } = await wardsUnder(sql, id)
    return `${subject}, with its pupils (${length}) and their games\nIts teacher is the player ${ownerId}`
  }
  const hasGuests = (await guestsOf(sql, { ownerId: id, listId: null }, 1)).length > 0
  return [
    `${subject}, with their games and tokens`,
    ...(await belongingsOf(sql, id)),
    ...(await roomsHostedBy(sql, id)).map((roomId) => `and their room ${roomId}`),
    ...(hasGuests ? ['and their guests'] : []),
  ].join('\n')
}

export async function runRemove(link: string, { database, dryRun }: RemoveOptions): Promise<void> {
  const { id, description } = await findTarget(database, link, async (sql, found) => ({
    id: found.id,
    description: await describe(sql, found),
  }))
  if (!dryRun) await carryOut(database, id, 'remove it from')
  console.log(`${dryRun ? 'Would remove' : 'Removed'} ${description}`)
}
