import type { SharedEntry } from '../rules/entry.js'
import type { ListLabel } from '../rules/game.js'
import type { Picture } from '../rules/room/options.js'
import type { Reader, Sql } from './database.js'

export interface SharedList {
  readonly wordList: ListLabel
  readonly resultsId: string
  readonly authorId: string
  readonly size: number
  readonly maxAttempts: number
  /** Null leaves it to each player. */
  readonly picture: Picture | null
  /** Rises with each edit. */
  readonly version: number
  /** Tells a request that is sent again from a new one. */
  readonly requestHash?: string
  readonly createdAt: string
}

/** An entry's id is stored only where it is not the word. */
type StoredEntry = Omit<SharedEntry, 'id'> & { readonly id?: string }

const toJson = (entries: readonly StoredEntry[]): string =>
  JSON.stringify(
    entries.map(({ id, word, spelling, clue }) => {
      return { id: id === word ? undefined : id, word, spelling, clue }
    }),
  )

// Lists stored by release 1.0 have no picture and no version.
const DEFAULTS = { picture: null, version: 1 }

export const toSharedList = ({ data }: { data: string }): SharedList => ({
  ...DEFAULTS,
  ...(JSON.parse(data) as SharedList),
})

async function select(sql: Reader, condition: string, value: string): Promise<SharedList[]> {
  const rows = await sql.all<{ data: string }>(
    `SELECT data FROM shared_lists WHERE ${condition} = $1 ORDER BY number DESC`,
    [value],
  )
  return rows.map(toSharedList)
}

export async function findSharedList(sql: Reader, id: string): Promise<SharedList | null> {
  return (await select(sql, 'id', id))[0] ?? null
}

export async function findByResultsId(sql: Reader, id: string): Promise<SharedList | null> {
  return (await select(sql, 'results_id', id))[0] ?? null
}

/** Newest first. */
export function sharedListsOf(sql: Reader, authorId: string): Promise<SharedList[]> {
  return select(sql, 'author_id', authorId)
}

/** Kept apart from the list, since most reads have no use for them. None once it is gone. */
export async function entriesOf(sql: Reader, id: string): Promise<SharedEntry[]> {
  const query = 'SELECT entries FROM shared_lists WHERE id = $1'
  const row = await sql.one<{ entries: string }>(query, [id])
  const entries = row ? (JSON.parse(row.entries) as StoredEntry[]) : []
  return entries.map((entry) => ({ id: entry.word, ...entry }))
}

export async function insertSharedList(
  sql: Sql,
  list: SharedList,
  entries: readonly StoredEntry[],
): Promise<void> {
  await sql.run(
    'INSERT INTO shared_lists (id, results_id, author_id, data, entries) VALUES ($1, $2, $3, $4, $5)',
    [list.wordList.id, list.resultsId, list.authorId, JSON.stringify(list), toJson(entries)],
  )
}

/** False if the list is gone. Take it after any lock on a player or a game. */
export async function lockSharedList(sql: Sql, id: string): Promise<boolean> {
  return (await sql.one('SELECT id FROM shared_lists WHERE id = $1 FOR UPDATE', [id])) !== undefined
}

export async function updateSharedList(
  sql: Sql,
  list: SharedList,
  entries: readonly SharedEntry[],
): Promise<void> {
  await sql.run('UPDATE shared_lists SET data = $1, entries = $2 WHERE id = $3', [
    JSON.stringify(list),
    toJson(entries),
    list.wordList.id,
  ])
}

export async function removeSharedList(sql: Sql, id: string): Promise<void> {
  await sql.run('DELETE FROM shared_lists WHERE id = $1', [id])
}
