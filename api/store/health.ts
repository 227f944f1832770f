import { randomBytes, randomUUID } from 'node:crypto'
import type { Database } from './database.js'

// A nearly full disk can still take a small write, so the probe is larger than any move.
const PROBE_BYTES = 32 * 1024

/** Takes a made-up player, whose id is `$1`, through every table and index that a move can pass. */
const REHEARSAL = [
  "INSERT INTO players (id, idle_since, data) VALUES ($1, $1, '{}')",
  'INSERT INTO tokens (hash, player_id) VALUES ($1, $1)',
  'INSERT INTO wards (player_id, owner_id, card, joined_at) VALUES ($1, $1, $1, $1)',
  `INSERT INTO games (id, player_id, list_id, track, date, kind, version, data)
   VALUES ($1, $1, $1, $1, $1, 'SHARED', 1, '{}')`,
  'UPDATE games SET track = NULL, abandoned_at = $1 WHERE id = $1',
  "UPDATE games SET kind = 'CLIMB' WHERE id = $1",
  `INSERT INTO shared_lists (id, results_id, author_id, data, entries)
   VALUES ($1, $1, $1, '{}', '[]')`,
  "INSERT INTO standings (list_id, player_id, is_removed, data) VALUES ($1, $1, 0, '{}')",
  'INSERT INTO tallies VALUES ($1, $1, $1, 1, 0, 0, 0, $1)',
  `INSERT INTO practice_words (id, player_id, language, word, list_id, entry_id, game_id, data)
   VALUES ($1, $1, $1, $1, $1, $1, $1, '{}')`,
  "INSERT INTO rooms (id, host_id, changed_at, due_at, data) VALUES ($1, $1, $1, $1, '{}')",
  'INSERT INTO room_players (player_id, room_id) VALUES ($1, $1)',
  'INSERT INTO codes (code, room_id) VALUES ($1, $1)',
  'DELETE FROM players WHERE id = $1',
  'DELETE FROM daily_words WHERE list_id = $1',
  'DELETE FROM daily_results WHERE list_id = $1',
]

/** Fails unless a move could be stored now, and its watchers told. */
export async function probeMoves(database: Database): Promise<void> {
  const id = randomUUID()
  const filler = randomBytes(PROBE_BYTES).toString('hex')
  await database.transaction(async (sql) => {
    for (const statement of REHEARSAL) await sql.run(statement, [id])
    await sql.run(
      'INSERT INTO health_probe VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET filler = excluded.filler',
      [filler],
    )
  })
  await database.checkHearing()
}
