import { statSync } from 'node:fs'
import { Batches } from '../batches.js'
import {
  unavailable,
  type Database,
  type Listener,
  type Parameter,
  type Transaction,
} from '../database.js'
import { readFormat } from '../installation.js'
import { Connection, isRead } from './connection.js'
import { ensureWritable, lockForServing, readOnly } from './files.js'
import { SqliteGuessPath } from './guess-path.js'
import { commitTogether, type Outcome, type Work } from './shared-commit.js'

/** Between commits it keeps a read transaction open, which spares each read two file locks. */
class SqliteDatabase implements Database {
  readonly dialect = 'sqlite'
  readonly guessPath: SqliteGuessPath = new SqliteGuessPath(this)
  readonly #path: string
  readonly #inode: number
  readonly #unlock: () => void
  readonly #connection: Connection
  readonly #commits = new Batches((works: Work[]) => this.#commit(works))
  #listener: Listener | undefined
  #openCommit: Promise<unknown> | undefined
  #isClosing = false

  constructor(path: string) {
    this.#path = path
    this.#inode = statSync(path).ino
    this.#unlock = lockForServing(path)
    this.#connection = new Connection(path)
    this.#connection.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA foreign_keys = ON;
      PRAGMA busy_timeout = 100;
      PRAGMA cache_size = -16000;
      BEGIN;
    `)
  }

  one<Row>(text: string, parameters: Parameter[]): Promise<Row | undefined> {
    return this.#betweenCommits(text, () => this.#connection.one(text, parameters))
  }

  all<Row>(text: string, parameters: Parameter[]): Promise<Row[]> {
    return this.#betweenCommits(text, () => this.#connection.all(text, parameters))
  }

  async transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    if (this.#isClosing) throw unavailable(new Error('The database is closed'))
    const outcome = await this.#commits.add(work)
    if ('error' in outcome) throw outcome.error
    return outcome.result as Result
  }

  listen(listener: Listener): void {
    this.#listener = listener
  }

  caughtUp(): Promise<void> {
    return Promise.resolve()
  }

  async close(): Promise<void> {
    this.#isClosing = true
    await this.#commits.finished()
    this.#connection.endTransaction()
    // libsql really closes only at garbage collection, which would leave the moves in the log.
    await this.#connection.one('PRAGMA wal_checkpoint(TRUNCATE)', []).catch(() => undefined)
    this.#connection.close()
    this.#unlock()
  }

  /** Reads share the writers' connection, and must not see what is not yet committed. */
  #betweenCommits<Result>(text: string, read: () => Promise<Result>): Promise<Result> {
    if (!isRead(text)) return Promise.reject(new Error('A write needs a transaction'))
    return this.#openCommit ? this.#openCommit.then(read, read) : read()
  }

  async #commit(works: Work[]): Promise<Outcome[]> {
    // SQLite would go on writing to a deleted file, and answered moves would vanish with it.
    if (statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#inode) {
      throw unavailable(new Error(`${this.#path} has been moved or deleted`))
    }
    const commit = commitTogether(works, this.#connection)
    this.#openCommit = commit
    try {
      const outcomes = await commit
      for (const change of outcomes.flatMap((each) => ('changes' in each ? each.changes : []))) {
        this.guessPath.follow(change)
        this.#listener?.onChange(change)
      }
      return outcomes
    } catch (error) {
      // A commit that reports failure may have reached the disk all the same.
      this.guessPath.forget()
      throw error
    } finally {
      this.#openCommit = undefined
    }
  }
}

export async function openSqlite(file: string): Promise<Database> {
  const path = ensureWritable(file)
  await readOnly(path, (connection) => readFormat(connection, 'sqlite'))
  return new SqliteDatabase(path)
}
