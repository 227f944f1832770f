import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import type { RoomView } from '../rules/room/view.js'
import type { StandingChange } from '../rules/standing.js'
import type { Snapshot } from '../rules/view.js'

/** No booleans or buffers: libsql aborts the process when it is given one. */
export type Parameter = string | number | null

/** Statements are written once for both databases, in PostgreSQL's style: `$1`, `FOR UPDATE`. */
export interface Reader {
  one<Row>(text: string, parameters: Parameter[]): Promise<Row | undefined>
  all<Row>(text: string, parameters: Parameter[]): Promise<Row[]>
}

export interface Sql extends Reader {
  /** Gives the number of rows changed. */
  run(text: string, parameters: Parameter[]): Promise<number>
}

/** Most tables keep a value as JSON in a column `data`. For a query that selects that column. */
export async function allValues<Value>(
  sql: Reader,
  query: string,
  ...parameters: Parameter[]
): Promise<Value[]> {
  const rows = await sql.all<{ data: string }>(query, parameters)
  return rows.map(({ data }) => JSON.parse(data) as Value)
}

export async function oneValue<Value>(
  sql: Reader,
  query: string,
  ...parameters: Parameter[]
): Promise<Value | null> {
  const row = await sql.one<{ data: string }>(query, parameters)
  return row ? (JSON.parse(row.data) as Value) : null
}

export type Change =
  | { readonly kind: 'game'; readonly snapshot: Snapshot }
  | { readonly kind: 'player'; readonly id: string }
  | { readonly kind: 'renaming'; readonly player: Player }
  | ({ readonly kind: 'standing' } & StandingChange)
  | { readonly kind: 'revocation' }
  | { readonly kind: 'edit'; readonly listId: string }
  /** Whoever shows this class must read it again. */
  | { readonly kind: 'class'; readonly id: string }
  | { readonly kind: 'removal'; readonly ids: readonly string[] }
  | { readonly kind: 'room'; readonly room: RoomView }
  /** A crowded room has changed within a step. Whoever wants to know how reads it. */
  | { readonly kind: 'crowd'; readonly id: string }
  | { readonly kind: 'closure'; readonly id: string }

export interface Transaction extends Sql {
  /** Tells the listeners of every process, if and when this transaction commits. */
  announce(change: Change): void
}

export interface Listener {
  /** Called in the order of the commits. */
  onChange(change: Change): void
  /** Called once changes flow again after some may have been missed. */
  onGap(): void
}

/** The three steps of most guesses, which each database makes quick in its own way. */
export interface GuessPath {
  findTokenOwner(token: string): Promise<string | null>
  findGame(id: string): Promise<Snapshot | null>
  /** As `storeGame` in a transaction of its own, for a move that does not end the game. */
  storeMove(snapshot: Snapshot): Promise<void>
}

export interface Database extends Reader {
  readonly dialect: 'sqlite' | 'postgres'
  readonly guessPath: GuessPath
  /**
   * Resolves once the work is on disk; if the work throws, nothing of it is kept.
   * The work must await and change nothing but the database: on SQLite, others wait for it,
   * and it is run again if one of them has to be undone.
   */
  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>
  /** The same with no time limit, since a migration takes as long as its tables are large. */
  longTransaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>
  listen(listener: Listener): void
  /** Resolves once the listener has heard of every change that a read could have seen. */
  caughtUp(): Promise<void>
  /** Fails unless the listener would hear of a change that was committed now. */
  checkHearing(): Promise<void>
  close(): Promise<void>
}

/** A database that cannot be used at all. The message names the cause. */
export class OpenError extends Error {}

export function unavailable(cause: unknown): Refusal {
  const message = 'The database is unavailable. The move may or may not be stored: send it again.'
  return new Refusal('DATABASE_UNAVAILABLE', message, {}, { cause })
}

/** SQLite would cut a text at a NUL, and PostgreSQL would fail. */
export function refuseNul(parameters: readonly unknown[]): void {
  if (parameters.some((value) => typeof value === 'string' && value.includes('\0'))) {
    throw new Refusal('NUL_CHARACTER', 'An argument holds a NUL character. Remove it.')
  }
}
