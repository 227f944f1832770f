import { pathToFileURL } from 'node:url'
import type Library from 'libsql'
import { refuseNul, unavailable, type Parameter, type Sql } from '../database.js'
import { Libsql } from './libsql.js'

type Statement = Library.Statement<[Parameter[]]>

const OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|CORRUPT|NOTADB|NOMEM|PROTOCOL)/

// libsql's default is a layer for encryption, which takes a failed read for a good one. SQLite then
// works on whichever page the buffer held before, and may answer from it with no error at all.
const FILE_SYSTEM = process.platform === 'win32' ? 'win32' : 'unix'

// Writers take turns here, so there are no rows to lock.
const ROW_LOCK = /\sFOR UPDATE(\s+OF\s+\w+)?(\s+(SKIP LOCKED|NOWAIT))?/g

/** Whatever else a statement starts with, it may write: `WITH`, or `UPDATE … RETURNING`. */
export const isRead = (text: string): boolean => /^\s*SELECT\b/i.test(text)

/** One connection, with each statement prepared once. */
export class Connection implements Sql {
  readonly #database: Library.Database
  readonly #statements = new Map<string, Statement>()

  constructor(path: string, mode: 'ro' | 'rw' = 'rw') {
    // libsql ignores its `readonly` option, but passes a URI on to SQLite.
    this.#database = new Libsql(`${pathToFileURL(path).href}?mode=${mode}&vfs=${FILE_SYSTEM}`)
  }

  get isInTransaction(): boolean {
    return this.#database.inTransaction
  }

  one<Row>(text: string, parameters: Parameter[]): Promise<Row | undefined> {
    return this.#use(text, parameters, (statement) => statement.get(parameters) as Row | undefined)
  }

  all<Row>(text: string, parameters: Parameter[]): Promise<Row[]> {
    return this.#use(text, parameters, (statement) => statement.all(parameters) as Row[])
  }

  run(text: string, parameters: Parameter[]): Promise<number> {
    return this.#use(text, parameters, (statement) => statement.run(parameters).changes)
  }

  exec(text: string): void {
    try {
      this.#database.exec(text)
    } catch (error) {
      throw this.#recoverFrom(error)
    }
  }

  /** Drops whatever has not been committed. */
  endTransaction(): void {
    if (this.isInTransaction) this.exec('ROLLBACK')
  }

  close(): void {
    this.#statements.clear()
    this.#database.close()
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- Sql reports failure by rejecting.
  async #use<Result>(
    text: string,
    parameters: Parameter[],
    action: (statement: Statement) => Result,
  ): Promise<Result> {
    // libsql aborts the process when a closed connection is used.
    if (!this.#database.open) throw unavailable(new Error('The database is closed'))
    refuseNul(parameters)
    try {
      return action(this.#statements.get(text) ?? this.#prepare(text))
    } catch (error) {
      // libsql does not reset a statement that failed: it would run again with these parameters.
      this.#statements.delete(text)
      throw this.#recoverFrom(error)
    }
  }

  /** Gives the error to report. */
  #recoverFrom(error: unknown): unknown {
    if (!(error instanceof Libsql.SqliteError && OUTAGE.test(error.code))) return error
    try {
      // A page that was read damaged would stay in the cache after the disk has recovered.
      this.#database.exec('PRAGMA shrink_memory')
    } catch {
      // The next failure tries again.
    }
    return unavailable(error)
  }

  #prepare(text: string): Statement {
    const translated = text.replaceAll('$', '?').replace(ROW_LOCK, '')
    const statement = this.#database.prepare<[Parameter[]]>(translated)
    this.#statements.set(text, statement)
    return statement
  }
}
