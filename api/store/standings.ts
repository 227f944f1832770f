// Whoever writes a list's standings or tallies holds the list's lock.
import type { SharedEntry } from '../rules/entry.js'
import type { ListLabel } from '../rules/game.js'
import type { Standing, TallyCounts, WordTally } from '../rules/standing.js'
import type { Snapshot } from '../rules/view.js'
import { allValues, oneValue, type Reader, type Sql } from './database.js'
import { gamesWhere } from './games.js'
import type { SharedList } from './shared-lists.js'

const TALLY_COLUMNS = 'entry_id AS "entryId", word, spelling, version, played, wins, misses'

/** Locks the lists that a player has shared or played. */
export async function lockResultsOf(sql: Sql, playerId: string): Promise<ListLabel[]> {
  const query = `SELECT data FROM shared_lists WHERE id IN (
    SELECT list_id FROM standings WHERE player_id = $1
    UNION SELECT id FROM shared_lists WHERE author_id = $1
  ) ORDER BY id FOR UPDATE`
  return (await allValues<SharedList>(sql, query, playerId)).map(({ wordList }) => wordList)
}

const ON_LIST = 'SELECT data FROM standings WHERE list_id = $1'

export function findStanding(
  sql: Reader,
  listId: string,
  playerId: string,
): Promise<Standing | null> {
  return oneValue(sql, `${ON_LIST} AND player_id = $2`, listId, playerId)
}

/** In the order of joining, without those removed. With a class, only its pupils'. */
export function standingsOn(
  sql: Reader,
  listId: string,
  classId: string | null = null,
): Promise<Standing[]> {
  const present = 'is_removed = 0 ORDER BY number'
  if (classId === null) return allValues(sql, `${ON_LIST} AND ${present}`, listId)
  const inClass = 'player_id IN (SELECT player_id FROM wards WHERE owner_id = $2)'
  return allValues(sql, `${ON_LIST} AND ${inClass} AND ${present}`, listId, classId)
}

/** By the ids of their lists. */
export async function standingsOf(sql: Reader, playerId: string): Promise<Map<string, Standing>> {
  const query = 'SELECT list_id, data FROM standings WHERE player_id = $1'
  const rows = await sql.all<{ list_id: string; data: string }>(query, [playerId])
  return new Map(rows.map((row) => [row.list_id, JSON.parse(row.data) as Standing]))
}

export async function saveStanding(sql: Sql, listId: string, standing: Standing): Promise<void> {
  await sql.run(
    `INSERT INTO standings (list_id, player_id, is_removed, data) VALUES ($1, $2, $3, $4)
     ON CONFLICT (list_id, player_id)
     DO UPDATE SET is_removed = excluded.is_removed, data = excluded.data`,
    [listId, standing.playerId, Number(standing.isRemoved), JSON.stringify(standing)],
  )
}

/** Each player's latest game on a list, oldest first: one seek a player. */
export function latestGamesOn(sql: Reader, listId: string): Promise<Snapshot[]> {
  const condition = `number IN (
    SELECT (
      SELECT max(number) FROM games
      WHERE player_id = standings.player_id AND list_id = $1 AND kind = 'SHARED'
    ) FROM standings WHERE list_id = $1 AND is_removed = 0
  ) ORDER BY number`
  return gamesWhere(sql, condition, listId)
}

export function talliesOn(sql: Reader, listId: string): Promise<WordTally[]> {
  return sql.all(`SELECT ${TALLY_COLUMNS} FROM tallies WHERE list_id = $1 AND played > 0`, [listId])
}

/** Every word that has had a tally, as it was last spelt, even if it has been dropped since. */
export function talliedWords(sql: Reader, listId: string): Promise<SharedEntry[]> {
  return sql.all('SELECT entry_id AS id, word, spelling FROM tallies WHERE list_id = $1', [listId])
}

/** Adds to a word's tally, which also takes the entry's spelling. */
export function addToTally(
  sql: Sql,
  listId: string,
  { id, word, spelling = word }: SharedEntry,
  { played, wins, misses }: TallyCounts,
): Promise<WordTally[]> {
  return sql.all(
    `INSERT INTO tallies (list_id, entry_id, word, spelling, version, played, wins, misses)
     VALUES ($1, $2, $3, $4, 1, $5, $6, $7)
     ON CONFLICT (list_id, entry_id) DO UPDATE SET
       word = excluded.word, spelling = excluded.spelling,
       version = tallies.version + 1, played = tallies.played + excluded.played,
       wins = tallies.wins + excluded.wins, misses = tallies.misses + excluded.misses
     RETURNING ${TALLY_COLUMNS}`,
    [listId, id, word, spelling, played, wins, misses],
  )
}
