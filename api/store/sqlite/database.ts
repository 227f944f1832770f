import { statSync } from 'node:fs'
import { Batches } from '../batches.js'
import {
  unavailable,
  type Change,
  type Database,
  type Listener,
  type Parameter,
  type Transaction,
} from '../database.js'
import { readFormat } from '../installation.js'
import { Connection, isRead } from './connection.js'
import { eraseLeftovers } from './erasure.js'
import { ensureWritable, lockDatabase, readOnly } from './files.js'
import { SqliteGuessPath } from './guess-path.js'
import { Log } from './log.js'
import { commitTogether, type Outcome, type Work } from './shared-commit.js'

const changesOf = (outcomes: Outcome[]): Change[] =>
  outcomes.flatMap((each) => ('changes' in each ? each.changes : []))

/** Between commits it keeps a read transaction open, which spares each read two file locks. */
class SqliteDatabase implements Database {
  readonly dialect = 'sqlite'
  readonly guessPath: SqliteGuessPath = new SqliteGuessPath(this)
  readonly #path: string
  readonly #inode: number
  readonly #unlock: () => void
  readonly #connection: Connection
  readonly #log: Log
  readonly #commits = new Batches((works: Work[]) => this.#commit(works))
  #listener: Listener | undefined
  #openCommit: Promise<unknown> | undefined
  #isClosing = false

  constructor(path: string) {
    this.#path = path
    this.#inode = statSync(path).ino
    this.#unlock = lockDatabase(path, 'another server has it open; to run several, use PostgreSQL')
    this.#connection = new Connection(path)
    // Without fullfsync, a commit on macOS gets no further than the drive's cache.
    // Waiting for a backup to finish reading holds the event loop, so the wait is short.
    this.#connection.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA foreign_keys = ON;
      PRAGMA secure_delete = ON;
      PRAGMA busy_timeout = 10;
      PRAGMA cache_size = -16000;
    `)
    this.#log = new Log(this.#connection, () => this.transaction(() => Promise.resolve()))
  }

  static async open(path: string): Promise<Database> {
    const database = new SqliteDatabase(path)
    await eraseLeftovers(database.#connection)
    return database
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

  longTransaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.transaction(work)
  }

  listen(listener: Listener): void {
    this.#listener = listener
  }

  caughtUp(): Promise<void> {
    return Promise.resolve()
  }

  checkHearing(): Promise<void> {
    return Promise.resolve()
  }

  async close(): Promise<void> {
    this.#isClosing = true
    await this.#commits.finished()
    await this.#log.beforeClose()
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
    const commit = this.#store(works)
    this.#openCommit = commit
    try {
      const outcomes = await commit
      for (const change of changesOf(outcomes)) {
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

  async #store(works: Work[]): Promise<Outcome[]> {
    try {
      const outcomes = await commitTogether(works, this.#connection)
      await this.#log.afterCommit(changesOf(outcomes).some(({ kind }) => kind === 'removal'))
      return outcomes
    } finally {
      this.#connection.exec('BEGIN')
    }
  }
}

export async function openSqlite(file: string): Promise<Database> {
  const path = ensureWritable(file)
  await readOnly(path, (connection) => readFormat(connection, 'sqlite'))
  return SqliteDatabase.open(path)
}
