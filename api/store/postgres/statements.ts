import pg from 'pg'
import { refuseNul, unavailable, type Parameter, type Sql } from '../database.js'
import { borrow, SILENCE_MS } from './connections.js'

// SQLSTATE classes: connection, read-only, login, no such database, rollback, resources, shutdown, system.
const OUTAGE = /^(08|25|28|3D|40|53|55|57|58)/

const TIMED_OUT = '57014'

function classify(error: unknown): unknown {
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

export type Query = (text: string, values: unknown[]) => Promise<pg.QueryResult>

/** `silenceMs` is how long to wait for each answer, with 0 for no limit. */
export function queryOn(client: pg.PoolClient, silenceMs: number): Query {
  return async (text, values) => {
    refuseNul(values)
    const statement = { name: nameOf(text), text, values, query_timeout: silenceMs }
    try {
      return await client.query(statement)
    } catch (error) {
      throw classify(error)
    }
  }
}

/** Runs each statement on whichever connection is free. */
export function queryOnAny(pool: pg.Pool): Query {
  return async (text, values) => {
    refuseNul(values)
    const client = await borrow(pool)
    let isBroken = false
    try {
      return await queryOn(client, SILENCE_MS)(text, values)
    } catch (error) {
      // pool.query() would replace it after a timeout too, and the two would briefly overlap.
      const { cause } = error as Error
      isBroken = !(cause instanceof pg.DatabaseError && cause.code === TIMED_OUT)
      throw error
    } finally {
      client.release(isBroken)
    }
  }
}

export function statementsOf(query: Query): Sql {
  return {
    one: async <Row>(text: string, values: Parameter[]) =>
      (await query(text, values)).rows[0] as Row | undefined,
    all: async <Row>(text: string, values: Parameter[]) =>
      (await query(text, values)).rows as Row[],
    run: async (text, values) => (await query(text, values)).rowCount ?? 0,
  }
}
