import { randomBytes, randomUUID } from 'node:crypto'
import type { Database, Sql } from './database.js'

// A nearly full disk can still take a small write, so the probe is larger than any move.
const PROBE_BYTES = 32 * 1024

async function rehearseList(sql: Sql, id: string[]): Promise<void> {
  await sql.run(
    `INSERT INTO shared_lists (id, results_id, author_id, data, entries)
     VALUES ($1, $1, $1, '{}', '[]')`,
    id,
  )
  await sql.run(
    "INSERT INTO standings (list_id, player_id, is_removed, data) VALUES ($1, $1, 0, '{}')",
    id,
  )
  await sql.run('INSERT INTO tallies VALUES ($1, $1, $1, 1, 0, 0, 0, $1)', id)
}

async function rehearseRoom(sql: Sql, id: string[]): Promise<void> {
  await sql.run(
    "INSERT INTO rooms (id, host_id, changed_at, due_at, data) VALUES ($1, $1, $1, $1, '{}')",
    id,
  )
  await sql.run('INSERT INTO room_players (player_id, room_id) VALUES ($1, $1)', id)
  await sql.run('INSERT INTO codes (code, room_id) VALUES ($1, $1)', id)
}

/** Takes a made-up player's game through every table and index that a real one passes. */
async function rehearseGame(sql: Sql): Promise<void> {
  const id = [randomUUID()]
  await sql.run("INSERT INTO players (id, idle_since, data) VALUES ($1, $1, '{}')", id)
  await sql.run('INSERT INTO tokens (hash, player_id) VALUES ($1, $1)', id)
  await sql.run(
    `INSERT INTO games (id, player_id, list_id, track, date, kind, version, data)
     VALUES ($1, $1, $1, $1, $1, 'SHARED', 1, '{}')`,
    id,
  )
  await sql.run('UPDATE games SET track = NULL, abandoned_at = $1 WHERE id = $1', id)
  await sql.run("UPDATE games SET kind = 'CLIMB' WHERE id = $1", id)
  await rehearseList(sql, id)
  await rehearseRoom(sql, id)
  await sql.run('DELETE FROM players WHERE id = $1', id)
  await sql.all('SELECT data FROM daily_words ORDER BY date DESC LIMIT 1', [])
}

/** Fails unless a move could be stored now, and its watchers told. */
export async function probeMoves(database: Database): Promise<void> {
  const filler = randomBytes(PROBE_BYTES).toString('hex')
  await database.transaction(async (sql) => {
    await rehearseGame(sql)
    await sql.run(
      'INSERT INTO health_probe VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET filler = excluded.filler',
      [filler],
    )
  })
  await database.checkHearing()
}
