// A statement costs far more than a row, so guesses that arrive together share each of theirs.
import type { Snapshot } from '../../rules/view.js'
import { timeCommit } from '../../signals.js'
import { Batches } from '../batches.js'
import { refuseNul, type Database, type GuessPath } from '../database.js'
import {
  SNAPSHOT_COLUMNS,
  storeGame,
  toSnapshot,
  WITH_PLAYERS,
  type SnapshotRow,
} from '../games.js'
import { hashOf } from '../tokens.js'
import { CHANNEL } from './notifications.js'
import { payloadsOf } from './payloads.js'
import type { Query } from './statements.js'

const TOKENS = 'SELECT hash AS key, player_id FROM tokens WHERE hash = ANY($1)'
const GAMES = `SELECT games.id AS key, ${SNAPSHOT_COLUMNS} FROM ${WITH_PLAYERS} WHERE games.id = ANY($1)`

// Waiting for a locked game would hold up the whole batch, and could end in a deadlock.
const STORE_MOVES = `
  WITH free AS MATERIALIZED (SELECT id FROM games WHERE id = ANY($1) FOR UPDATE SKIP LOCKED)
  UPDATE games SET version = move.version, data = move.data
  FROM unnest($1::text[], $2::integer[], $3::text[], $4::text[])
    WITH ORDINALITY AS move (id, version, data, payload, place)
  WHERE games.id = ANY(ARRAY(SELECT id FROM free))
    AND games.id = move.id AND games.version = move.version - 1
  RETURNING move.place::integer - 1 AS key, pg_notify(${CHANNEL}, move.payload)`

interface Move {
  readonly snapshot: Snapshot
  readonly payload: string
}

async function rowsByKey<Row>(
  query: Query,
  text: string,
  columns: unknown[][],
): Promise<Map<unknown, Row>> {
  const rows = (await query(text, columns)).rows as (Row & { key: unknown })[]
  return new Map(rows.map((row) => [row.key, row]))
}

function lookUps<Row>(query: Query, text: string): Batches<string, Row | undefined> {
  return new Batches(async (keys) => {
    const rows = await rowsByKey<Row>(query, text, [keys])
    return keys.map((key) => rows.get(key))
  })
}

/** Says of each move whether it was stored. */
async function storeMoves(query: Query, moves: Move[]): Promise<boolean[]> {
  const games = moves.map(({ snapshot }) => snapshot.game)
  const committed = timeCommit()
  const stored = await rowsByKey(query, STORE_MOVES, [
    games.map(({ id }) => id),
    games.map(({ version }) => version),
    games.map((game) => JSON.stringify(game)),
    moves.map(({ payload }) => payload),
  ])
  committed()
  return moves.map((_, index) => stored.has(index))
}

export function postgresGuessPath(query: Query, transaction: Database['transaction']): GuessPath {
  const tokens = lookUps<{ player_id: string }>(query, TOKENS)
  const games = lookUps<SnapshotRow>(query, GAMES)
  const moves = new Batches((batch: Move[]) => storeMoves(query, batch))

  return {
    findTokenOwner: async (token) => (await tokens.add(hashOf(token)))?.player_id ?? null,

    async findGame(id) {
      refuseNul([id])
      const row = await games.add(id)
      return row ? toSnapshot(row) : null
    },

    async storeMove(snapshot) {
      const [payload = '', ...more] = payloadsOf([{ kind: 'game', snapshot }])
      if (more.length === 0 && (await moves.add({ snapshot, payload }))) return
      // It is large, locked or overtaken.
      await transaction((alone) => storeGame(alone, snapshot))
    },
  }
}
