import { hash, randomBytes } from 'node:crypto'
import { LIMITS } from '../rules/limits.js'
import type { Reader, Sql, Transaction } from './database.js'

// A token is 192 random bits, so a plain hash is enough to make a stolen database useless.
export const hashOf = (token: string): string => hash('sha256', token, 'base64url')

/** A `shown` token went out in a reply, and anyone may hold it. A `device` one is in one cookie. */
export type TokenKind = 'shown' | 'device'

// The prefix keeps a token from starting with "-", which a command would take for a flag.
export const newToken = (): string => `hm_${randomBytes(24).toString('base64url')}`

export async function insertToken(
  sql: Sql,
  playerId: string,
  tokenHash: string,
  kind: TokenKind,
): Promise<void> {
  await sql.run(
    'INSERT INTO tokens (hash, player_id, kind) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
    [tokenHash, playerId, kind],
  )
}

export async function issueToken(
  sql: Sql,
  playerId: string,
  kind: TokenKind = 'shown',
): Promise<string> {
  const token = newToken()
  await insertToken(sql, playerId, hashOf(token), kind)
  return token
}

export function findToken(
  sql: Reader,
  token: string,
): Promise<{ owner: string; kind: TokenKind } | undefined> {
  return sql.one('SELECT player_id AS owner, kind FROM tokens WHERE hash = $1', [hashOf(token)])
}

export async function findTokenOwner(sql: Reader, token: string): Promise<string | null> {
  return (await findToken(sql, token))?.owner ?? null
}

/** Whether a player has as many tokens of this kind as they may. */
export async function isFull(sql: Reader, playerId: string, kind: TokenKind): Promise<boolean> {
  const query = 'SELECT 1 FROM tokens WHERE player_id = $1 AND kind = $2'
  return (await sql.all(query, [playerId, kind])).length >= LIMITS.tokensPerPlayer
}

export async function removeDeviceToken(sql: Transaction, token: string): Promise<void> {
  const query = "DELETE FROM tokens WHERE hash = $1 AND kind = 'device'"
  if ((await sql.run(query, [hashOf(token)])) > 0) sql.announce({ kind: 'revocation' })
}

/** All of a player's tokens, or only those of one `kind`, or all but the one that is `kept`. */
export async function removeTokens(
  sql: Transaction,
  playerId: string,
  { kind, kept = '' }: { kind?: TokenKind; kept?: string } = {},
): Promise<void> {
  sql.announce({ kind: 'revocation' })
  await sql.run(
    'DELETE FROM tokens WHERE player_id = $1 AND hash <> $2 AND kind = coalesce($3, kind)',
    [playerId, hashOf(kept), kind ?? null],
  )
}

/** A teacher's pupils are not among them: their owner is the class. */
export async function removeTokensOfWards(sql: Transaction, ownerId: string): Promise<void> {
  sql.announce({ kind: 'revocation' })
  await sql.run(
    'DELETE FROM tokens WHERE player_id IN (SELECT player_id FROM wards WHERE owner_id = $1)',
    [ownerId],
  )
}
