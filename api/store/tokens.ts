import { hash, randomBytes } from 'node:crypto'
import type { Reader, Sql, Transaction } from './database.js'

// A token is 192 random bits, so a plain hash is enough to make a stolen database useless.
export const hashOf = (token: string): string => hash('sha256', token, 'base64url')

export async function issueToken(sql: Sql, playerId: string): Promise<string> {
  // The prefix keeps a token from starting with "-", which a command would take for a flag.
  const token = `hm_${randomBytes(24).toString('base64url')}`
  await sql.run('INSERT INTO tokens (hash, player_id) VALUES ($1, $2)', [hashOf(token), playerId])
  return token
}

export async function findTokenOwner(sql: Reader, token: string): Promise<string | null> {
  const row = await sql.one<{ player_id: string }>('SELECT player_id FROM tokens WHERE hash = $1', [
    hashOf(token),
  ])
  return row?.player_id ?? null
}

export async function countTokens(sql: Reader, playerId: string): Promise<number> {
  return (await sql.all('SELECT 1 FROM tokens WHERE player_id = $1', [playerId])).length
}

export async function removeTokensExcept(
  sql: Transaction,
  playerId: string,
  kept: string,
): Promise<void> {
  sql.announce({ kind: 'revocation' })
  await sql.run('DELETE FROM tokens WHERE player_id = $1 AND hash <> $2', [playerId, hashOf(kept)])
}
