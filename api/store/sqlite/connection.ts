import Libsql from 'libsql'
import { refuseNul, unavailable, type Parameter, type Sql } from '../database.js'

type Statement = Libsql.Statement<[Parameter[]]>

const OUTAGE = /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|CORRUPT|NOTADB|NOMEM)/

function classify(error: unknown): unknown {
  return error instanceof Libsql.SqliteError && OUTAGE.test(error.code) ? unavailable(error) : error
}

// Writers take turns here, so there are no rows to lock.
const ROW_LOCK = /\sFOR UPDATE(\s+OF\s+\w+)?(\s+(SKIP LOCKED|NOWAIT))?/g

/** Whatever else a statement starts with, it may write: `WITH`, or `UPDATE … RETURNING`. */
export const isRead = (text: string): boolean => /^\s*SELECT\b/i.test(text)

/** One connection, with each statement prepared once. */
export class Connection implements Sql {
  readonly #database: Libsql.Database
  readonly #statements = new Map<string, Statement>()

  constructor(pathOrUri: string) {
    this.#database = new Libsql(pathOrUri)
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
      throw classify(error)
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
      throw classify(error)
    }
  }

  #prepare(text: string): Statement {
    const translated = text.replaceAll('$', '?').replace(ROW_LOCK, '')
    const statement = this.#database.prepare<[Parameter[]]>(translated)
    this.#statements.set(text, statement)
    return statement
  }
}
