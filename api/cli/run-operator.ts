// `hangman remove` and `hangman recover`: finding what a link leads to, and acting on it.
import { randomInt } from 'node:crypto'
import {
  actForOperator,
  findRemovable,
  recoveryRequest,
  type Removable,
} from '../play/moderation.js'
import { classesOf, findClass } from '../store/classes.js'
import type { Reader } from '../store/database.js'
import { isPostgresUrl, openDatabase, readDatabase } from '../store/open.js'
import { cannot, withoutPassword } from '../store/open.js'
import { findPlayer } from '../store/players.js'
import { roomsHostedBy } from '../store/rooms.js'
import { sharedListsOf } from '../store/shared-lists.js'
import { findTokenOwner, newToken } from '../store/tokens.js'
import { guestsOf, wardsUnder } from '../store/wards.js'
import { CommandError } from '../terminal/command-error.js'

export interface OperatorOptions {
  readonly database: string
  readonly dryRun?: boolean
  readonly publicUrl?: string
}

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

const named = ({ kind, id, name }: Omit<Removable, 'ownerId'>): string =>
  `the ${kind} ${name === null ? 'with no name' : quoted(name)} (${id})`

async function belongingsOf(sql: Reader, playerId: string): Promise<string[]> {
  const lists = await sharedListsOf(sql, playerId)
  const classes = await classesOf(sql, playerId)
  return [
    ...lists.map(({ wordList: { id, name } }) => `and their list ${quoted(name)} (${id})`),
    ...classes.map(({ id, name }) => `and their class ${quoted(name)} (${id})`),
  ]
}

/** Gives what `choose` makes of the one thing that the link leads to. */
async function findTarget<Target extends { readonly id: string }>(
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
function carryOut(address: string, request: string, failure: string): Promise<void> {
  return send(address, request).catch((error: unknown) => {
    cannot(`${failure} ${withoutPassword(address)}`, error)
  })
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

export async function runRemove(
  link: string,
  { database, dryRun }: OperatorOptions,
): Promise<void> {
  const { id, description } = await findTarget(database, link, async (sql, found) => ({
    id: found.id,
    description: await describe(sql, found),
  }))
  if (!dryRun) await carryOut(database, id, 'remove it from')
  console.log(`${dryRun ? 'Would remove' : 'Removed'} ${description}`)
}

/** Not that of a mail program's redirect, which has the link in its query. */
const SITE = /^https?:\/\/[\w.:[\]-]+(?=\/[^?]*$)/i

/** A pupil leads to their teacher, who may have nothing left but the printed cards. */
async function ownerOf(sql: Reader, { kind, id, ownerId }: Removable): Promise<string | undefined> {
  if (kind === 'list' || kind === 'class') return ownerId
  const classId = (await findPlayer(sql, id))?.classId
  return classId && (await findClass(sql, classId))?.teacherId
}

export async function runRecover(link: string, options: OperatorOptions): Promise<void> {
  const { database, publicUrl } = options
  const { id, description } = await findTarget(database, link, async (sql, found) => {
    const id = await ownerOf(sql, found)
    const owner = id === undefined ? null : await findPlayer(sql, id)
    if (!owner) return { id: '', description: '' }
    const lines = [named({ ...owner, kind: 'player' }), ...(await belongingsOf(sql, owner.id))]
    return { id: owner.id, description: lines.join('\n') }
  })
  if (id === '') throw new CommandError("Give the link of a list or a class, or a pupil's card.")

  const token = newToken()
  await carryOut(database, recoveryRequest(id, token), 'add a sign-in link to')
  if ((await readDatabase(database, (sql) => findTokenOwner(sql, token))) !== id) {
    throw new CommandError('That player has just been deleted.')
  }
  const site = publicUrl ?? SITE.exec(link)?.[0] ?? 'http://127.0.0.1:3000'
  console.error(`Whoever opens this link becomes ${description}`)
  console.log(`${site}/sign-in#${token}`)
}
