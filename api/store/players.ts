import type { Player } from '../rules/player.js'
import type { Reader, Sql, Transaction } from './database.js'

const toPlayer = (row: { data: string } | undefined): Player | null =>
  row ? (JSON.parse(row.data) as Player) : null

export async function findPlayer(sql: Reader, id: string): Promise<Player | null> {
  return toPlayer(await sql.one('SELECT data FROM players WHERE id = $1', [id]))
}

/** Makes other transactions on this player wait. Take it before any lock on their games. */
export async function lockPlayer(sql: Sql, id: string): Promise<Player | null> {
  return toPlayer(await sql.one('SELECT data FROM players WHERE id = $1 FOR UPDATE', [id]))
}

export async function savePlayer(sql: Transaction, player: Player): Promise<void> {
  sql.announce({ kind: 'player', id: player.id })
  await sql.run(
    `INSERT INTO players (id, idle_since, data) VALUES ($1, $2, $3)
     ON CONFLICT (id) DO UPDATE SET idle_since = excluded.idle_since, data = excluded.data`,
    [player.id, player.idleSince, JSON.stringify(player)],
  )
}

/** Their tokens, games and shared lists go with them. */
export async function removePlayer(sql: Sql, id: string): Promise<void> {
  await sql.run('DELETE FROM players WHERE id = $1', [id])
}

export async function lockIdlePlayers(sql: Sql, before: string, limit: number): Promise<Player[]> {
  const rows = await sql.all<{ data: string }>(
    'SELECT data FROM players WHERE idle_since < $1 ORDER BY idle_since LIMIT $2 FOR UPDATE',
    [before, limit],
  )
  return rows.flatMap((row) => toPlayer(row) ?? [])
}
