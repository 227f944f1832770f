import { randomInt } from 'node:crypto'
import { findRemovable, removeAsOperator, type Removable } from '../play/moderation.js'
import type { Reader } from '../store/database.js'
import { isPostgresUrl, openDatabase, readDatabase } from '../store/open.js'
import { rootCause, withoutPassword } from '../store/open.js'
import { roomsHostedBy } from '../store/rooms.js'
import { sharedListsOf } from '../store/shared-lists.js'
import { CommandError } from '../terminal/command-error.js'

export interface RemoveOptions {
  readonly database: string
  readonly dryRun?: boolean
}

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g
const CODE = /(?:^\W*|[/=#])(\d{4})(?:[\s\p{Pd}+]|%20)*(\d{4})\W*$/u

/** Ids are unique across all kinds, so the rest of a link, however mangled, does not matter. */
function keysIn(link: string): string[] {
  const text = link.normalize('NFKC').toLowerCase()
  const ids = text.match(ID)
  if (ids) return ids
  const code = CODE.exec(text)?.slice(1).join('')
  if (code !== undefined) return [code]
  throw new CommandError('Give the link of a player, a game, a shared list or a room, or its code.')
}

// A name is a stranger's text, and this is the operator's terminal.
const quoted = (name: string): string => `"${name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')}"`

async function describe(sql: Reader, { kind, id, name, ownerId }: Removable): Promise<string> {
  const subject = `the ${kind} ${name === null ? 'with no name' : quoted(name)} (${id})`
  if (kind === 'list') return `${subject}\nIts author is the player ${ownerId}`
  if (kind === 'room') return `${subject}\nIts host is the player ${ownerId}`
  return [
    `${subject}, with their games and tokens`,
    ...(await sharedListsOf(sql, id)).map(
      ({ wordList }) => `and their list ${quoted(wordList.name)} (${wordList.id})`,
    ),
    ...(await roomsHostedBy(sql, id)).map((roomId) => `and their room ${roomId}`),
  ].join('\n')
}

/** Gives the description of each thing that the keys lead to, by its id. */
async function findAll(sql: Reader, keys: string[]): Promise<Map<string, string>> {
  const all = new Map<string, string>()
  for (const key of keys) {
    const found = await findRemovable(sql, key)
    if (found) all.set(found.id, await describe(sql, found))
  }
  return all
}

async function remove(address: string, id: string): Promise<void> {
  // On PostgreSQL, every server hears of any commit.
  if (!isPostgresUrl(address)) {
    const { askServerToRemove } = await import('../store/sqlite/removal-requests.js')
    if (await askServerToRemove(address, id)) return
  }
  const database = await openDatabase(address)
  const services = { database, now: Date.now, random: randomInt }
  await removeAsOperator(services, id).finally(() => database.close())
}

export async function runRemove(link: string, { database, dryRun }: RemoveOptions): Promise<void> {
  const keys = keysIn(link)
  const where = withoutPassword(database)
  const [first, ...others] = await readDatabase(database, (sql) => findAll(sql, keys))
  if (others.length > 0) throw new CommandError('That leads to several things. Give one at a time.')
  if (!first) {
    throw new CommandError(
      `That leads to nothing in ${where}. It has gone already, or the server has another --database.`,
    )
  }

  const [id, description] = first
  if (!dryRun) {
    await remove(database, id).catch((error: unknown) => {
      throw new CommandError(`Cannot remove it from ${where}: ${rootCause(error)}.`)
    })
  }
  console.log(`${dryRun ? 'Would remove' : 'Removed'} ${description}`)
}
