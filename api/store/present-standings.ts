// Part of a migration, so it reads and writes the formats of its day and shares no code with today's.
import { gamesOn } from './first-standings.js'
import type { Sql } from './database.js'

interface StoredEntry {
  word: string
  spelling?: string
}

const NO_COUNTS = { played: 0, wins: 0, misspelt: 0, misses: 0, hints: 0 }

async function recountStandings(sql: Sql, listId: string, words: Set<string>): Promise<void> {
  const byPlayer = new Map<string, typeof NO_COUNTS>()
  for await (const games of gamesOn(sql, listId, "kind = 'SHARED' AND track IS NULL")) {
    for (const { playerId, secret, status, guesses, hintsTaken } of games) {
      if (!words.has(secret.word)) continue
      const counts = byPlayer.get(playerId) ?? { ...NO_COUNTS }
      byPlayer.set(playerId, counts)
      const misses = guesses.filter(({ isHit }) => !isHit)
      counts.played++
      counts.wins += Number(status === 'WON')
      counts.misspelt += Number(status === 'WON' && misses.some(({ kind }) => kind === 'WORD'))
      counts.misses += misses.length
      counts.hints += hintsTaken.length
    }
  }

  const rows = await sql.all<{ data: string }>('SELECT data FROM standings WHERE list_id = $1', [
    listId,
  ])
  for (const { data } of rows) {
    const old = JSON.parse(data) as { playerId: string }
    const standing = { ...old, dropped: undefined, ...(byPlayer.get(old.playerId) ?? NO_COUNTS) }
    await sql.run('UPDATE standings SET data = $1 WHERE list_id = $2 AND player_id = $3', [
      JSON.stringify(standing),
      listId,
      old.playerId,
    ])
  }
}

async function recountList(sql: Sql, listId: string): Promise<void> {
  const row = await sql.one<{ entries: string }>('SELECT entries FROM shared_lists WHERE id = $1', [
    listId,
  ])
  const entries = JSON.parse(row?.entries ?? '[]') as StoredEntry[]
  const spellings = new Map(entries.map(({ word, spelling = word }) => [word, spelling]))
  await recountStandings(sql, listId, new Set(spellings.keys()))

  const tallies = await sql.all<Required<StoredEntry>>(
    'SELECT word, spelling FROM tallies WHERE list_id = $1',
    [listId],
  )
  const update = (change: string, ...values: string[]): Promise<number> =>
    sql.run(`UPDATE tallies SET ${change} WHERE list_id = $1 AND entry_id = $2`, [
      listId,
      ...values,
    ])
  for (const { word, spelling } of tallies) {
    const present = spellings.get(word)
    if (present === undefined) await update('played = 0, wins = 0, misses = 0', word)
    else if (present !== spelling) await update('spelling = $3', word, present)
  }
}

/** Takes the words that have left a list out of its results, and counts wins after a misspelling. */
export async function recountPresentWords(sql: Sql): Promise<void> {
  const lists = await sql.all<{ id: string }>('SELECT DISTINCT list_id AS id FROM standings', [])
  for (const { id } of lists) await recountList(sql, id)
}
