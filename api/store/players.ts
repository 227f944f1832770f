import type { Player } from '../rules/player.js'
import { allValues, oneValue, type Reader, type Sql, type Transaction } from './database.js'

export function findPlayer(sql: Reader, id: string): Promise<Player | null> {
  return oneValue(sql, 'SELECT data FROM players WHERE id = $1', id)
}

/** Makes other transactions on this player wait. Take it before any lock on their games. */
export function lockPlayer(sql: Sql, id: string): Promise<Player | null> {
  return oneValue(sql, 'SELECT data FROM players WHERE id = $1 FOR UPDATE', id)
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

export function lockIdlePlayers(sql: Sql, before: string, limit: number): Promise<Player[]> {
  const query = 'SELECT data FROM players WHERE idle_since < $1 ORDER BY idle_since LIMIT $2'
  return allValues(sql, `${query} FOR UPDATE`, before, limit)
}
