// Part of a migration, so it reads and writes the formats of its day and shares no code with today's.
import type { Sql } from './database.js'

const GAMES_AT_ONCE = 2000

interface StoredGame {
  playerId: string
  status: string
  secret: { word: string }
  guesses: { kind: string; isHit: boolean }[]
  hintsTaken: string[]
}

interface Counts {
  played: number
  wins: number
  misses: number
  hints: number
}

export async function* gamesOn(
  sql: Sql,
  listId: string,
  condition: string,
): AsyncGenerator<StoredGame[]> {
  let after: number | string | undefined = 0
  while (after !== undefined) {
    const rows: { number: number | string; data: string }[] = await sql.all(
      `SELECT number, data FROM games
       WHERE list_id = $1 AND ${condition} AND number > $2 ORDER BY number LIMIT $3`,
      [listId, after, GAMES_AT_ONCE],
    )
    yield rows.map(({ data }) => JSON.parse(data) as StoredGame)
    after = rows[GAMES_AT_ONCE - 1]?.number
  }
}

function count(all: Map<string, Counts>, key: string, game: StoredGame): void {
  const counts = all.get(key) ?? { played: 0, wins: 0, misses: 0, hints: 0 }
  all.set(key, counts)
  if (game.status === 'IN_PROGRESS') return
  counts.played++
  counts.wins += Number(game.status === 'WON')
  counts.misses += game.guesses.filter(({ isHit }) => !isHit).length
  counts.hints += game.hintsTaken.length
}

async function fillList(sql: Sql, listId: string): Promise<void> {
  const byPlayer = new Map<string, Counts>()
  const byWord = new Map<string, Counts>()
  for await (const games of gamesOn(sql, listId, 'position IS NOT NULL')) {
    for (const game of games) {
      count(byPlayer, game.playerId, game)
      count(byWord, game.secret.word, game)
    }
  }

  for (const [playerId, counts] of byPlayer) {
    const row = await sql.one<{ data: string }>('SELECT data FROM players WHERE id = $1', [
      playerId,
    ])
    const { name = null } = JSON.parse(row?.data ?? '{}') as { name?: string | null }
    const standing = { playerId, version: 1, name, isRemoved: false, dropped: 0, ...counts }
    await sql.run(
      'INSERT INTO standings (list_id, player_id, is_removed, data) VALUES ($1, $2, 0, $3)',
      [listId, playerId, JSON.stringify(standing)],
    )
  }
  for (const [word, { played, wins, misses }] of byWord) {
    const values = [listId, word, played, wins, misses]
    await sql.run('INSERT INTO tallies VALUES ($1, $2, $2, 1, $3, $4, $5)', values)
  }
}

/** Counts the games played so far, a list at a time, holding only a page of them in memory. */
export async function fillStandings(sql: Sql): Promise<void> {
  const lists = await sql.all<{ id: string }>('SELECT id FROM shared_lists', [])
  for (const { id } of lists) await fillList(sql, id)
}
