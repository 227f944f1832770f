import { hash, randomBytes } from 'node:crypto'
import QuickLRU from 'quick-lru'
import type { Database, Reader, Sql } from './database.js'

// A token is 192 random bits, so a plain hash is enough to make a stolen database useless.
const hashOf = (token: string): string => hash('sha256', token, 'base64url')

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

const OWNERS_REMEMBERED = 10_000
let remembered = new WeakMap<Database, QuickLRU<string, string>>()

/** Remembers owners on SQLite only, where no other server can remove a token unseen. */
export async function recallTokenOwner(database: Database, token: string): Promise<string | null> {
  if (database.dialect !== 'sqlite') return findTokenOwner(database, token)
  const owners = remembered.get(database) ?? new QuickLRU({ maxSize: OWNERS_REMEMBERED })
  remembered.set(database, owners)

  const owner = owners.get(token) ?? (await findTokenOwner(database, token))
  if (owner !== null) owners.set(token, owner)
  return owner
}

/** Whatever removes tokens calls this. SQLite's reads wait for the commit, so none brings one back. */
export function forgetTokenOwners(): void {
  remembered = new WeakMap()
}

export async function countTokens(sql: Reader, playerId: string): Promise<number> {
  return (await sql.all('SELECT 1 FROM tokens WHERE player_id = $1', [playerId])).length
}

export async function removeTokensExcept(sql: Sql, playerId: string, kept: string): Promise<void> {
  forgetTokenOwners()
  await sql.run('DELETE FROM tokens WHERE player_id = $1 AND hash <> $2', [playerId, hashOf(kept)])
}
