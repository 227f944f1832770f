import pg from 'pg'
import { refuseNul, unavailable, type Parameter, type Sql } from '../database.js'

// SQLSTATE classes: connection, read-only, login, no such database, rollback, resources, shutdown, system.
const OUTAGE = /^(08|25|28|3D|40|53|55|57|58)/

export function classify(error: unknown): unknown {
  const isOurMistake = error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')
  return isOurMistake ? error : unavailable(error)
}

const names = new Map<string, string>()

/** A named statement is planned once for each connection. */
function nameOf(text: string): string {
  const name = names.get(text) ?? `hangman_${names.size}`
  names.set(text, name)
  return name
}

type Client = pg.Pool | pg.PoolClient

export async function query(
  client: Client,
  text: string,
  values: unknown[],
): Promise<pg.QueryResult> {
  refuseNul(values)
  try {
    return await client.query({ name: nameOf(text), text, values })
  } catch (error) {
    throw classify(error)
  }
}

export function statementsOn(client: Client): Sql {
  return {
    one: async <Row>(text: string, values: Parameter[]) =>
      (await query(client, text, values)).rows[0] as Row | undefined,
    all: async <Row>(text: string, values: Parameter[]) =>
      (await query(client, text, values)).rows as Row[],
    run: async (text, values) => (await query(client, text, values)).rowCount ?? 0,
  }
}
