// What `hangman remove` and `hangman recover` share: finding what a link leads to, and acting on it.
import { randomInt } from 'node:crypto'
import { actForOperator, findRemovable, type Removable } from '../play/moderation.js'
import { classesOf } from '../store/classes.js'
import type { Reader } from '../store/database.js'
import { isPostgresUrl, openDatabase, readDatabase } from '../store/open.js'
import { rootCause, withoutPassword } from '../store/open.js'
import { sharedListsOf } from '../store/shared-lists.js'
import { CommandError } from '../terminal/command-error.js'

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g
const GAP = String.raw`(?:[\s\p{Pd}+]|%20)*`
const CODE_OR_CARD = new RegExp(
  String.raw`(?:^\W*|[/=#])(\d{4})${GAP}(\d{4})${GAP}(\d{4})?\W*$`,
  'u',
)

/** Ids are unique across all kinds, so the rest of a link, however mangled, does not matter. */
function keysIn(link: string): string[] {
  const text = link.normalize('NFKC').toLowerCase()
  const ids = text.match(ID)
  if (ids) return ids
  const code = CODE_OR_CARD.exec(text)?.slice(1).join('')
  if (code !== undefined) return [code]
  throw new CommandError(
    'Give the link of a player, a game, a shared list, a class or a room, or a code or a card.',
  )
}

// A name is a stranger's text, and this is the operator's terminal.
const quoted = (name: string): string => `"${name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')}"`

export const named = ({ kind, id, name }: Omit<Removable, 'ownerId'>): string =>
  `the ${kind} ${name === null ? 'with no name' : quoted(name)} (${id})`

export async function belongingsOf(sql: Reader, playerId: string): Promise<string[]> {
  const lists = await sharedListsOf(sql, playerId)
  const classes = await classesOf(sql, playerId)
  return [
    ...lists.map(({ wordList: { id, name } }) => `and their list ${quoted(name)} (${id})`),
    ...classes.map(({ id, name }) => `and their class ${quoted(name)} (${id})`),
  ]
}

/** Gives what `choose` makes of the one thing that the link leads to. */
export async function findTarget<Target extends { readonly id: string }>(
  address: string,
  link: string,
  choose: (sql: Reader, found: Removable) => Promise<Target>,
): Promise<Target> {
  const keys = keysIn(link)
  const [first, second] = await readDatabase(address, async (sql) => {
    const all = new Map<string, Target>()
    for (const key of keys) {
      const found = await findRemovable(sql, key)
      const target = found && (await choose(sql, found))
      if (target) all.set(target.id, target)
    }
    return [...all.values()]
  })
  if (second) throw new CommandError('That leads to several things. Give one at a time.')
  if (first) return first
  throw new CommandError(
    `That leads to nothing in ${withoutPassword(address)}. It has gone already, or the server has another --database.`,
  )
}

async function send(address: string, request: string): Promise<void> {
  // On PostgreSQL, every server hears of any commit.
  if (!isPostgresUrl(address)) {
    const { askServer } = await import('../store/sqlite/operator-requests.js')
    if (await askServer(address, request)) return
  }
  const database = await openDatabase(address)
  const services = { database, now: Date.now, random: randomInt }
  await actForOperator(services, request).finally(() => database.close())
}

/** `failure` goes between "Cannot" and the database's name. */
export function carryOut(address: string, request: string, failure: string): Promise<void> {
  return send(address, request).catch((error: unknown) => {
    throw new CommandError(`Cannot ${failure} ${withoutPassword(address)}: ${rootCause(error)}.`)
  })
}
