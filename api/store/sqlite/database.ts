import { statSync } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  unavailable,
  type Database,
  type Listener,
  type Parameter,
  type Transaction,
} from '../database.js'
import { readFormat } from '../installation.js'
import { Connection } from './connection.js'
import { ensureWritable, lockForServing, readOnly } from './files.js'
import { commitTogether, type Job } from './shared-commit.js'

// Keeps one commit from holding the event loop for long.
const MOST_JOBS_IN_A_COMMIT = 128

/** Between commits it keeps a read transaction open, which spares each read two file locks. */
class SqliteDatabase implements Database {
  readonly dialect = 'sqlite'
  readonly #path: string
  readonly #inode: number
  readonly #unlock: () => void
  readonly #connection: Connection
  readonly #waiting: Job[] = []
  #listener: Listener | undefined
  #draining: Promise<void> | undefined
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
    return this.#betweenCommits(() => this.#connection.one(text, parameters))
  }

  all<Row>(text: string, parameters: Parameter[]): Promise<Row[]> {
    return this.#betweenCommits(() => this.#connection.all(text, parameters))
  }

  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    if (this.#isClosing) return Promise.reject(unavailable(new Error('The database is closed')))
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        work: (transaction) => work(transaction).then((result) => () => resolve(result)),
        reject,
      })
      this.#draining ??= this.#drain()
    })
  }

  listen(listener: Listener): void {
    this.#listener = listener
  }

  caughtUp(): Promise<void> {
    return Promise.resolve()
  }

  async close(): Promise<void> {
    this.#isClosing = true
    await this.#draining
    this.#connection.endTransaction()
    // libsql really closes only at garbage collection, which would leave the moves in the log.
    await this.#connection.one('PRAGMA wal_checkpoint(TRUNCATE)', []).catch(() => undefined)
    this.#connection.close()
    this.#unlock()
  }

  /** Reads share the writers' connection, and must not see what is not yet committed. */
  #betweenCommits<Result>(read: () => Promise<Result>): Promise<Result> {
    return this.#openCommit ? this.#openCommit.then(read, read) : read()
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      // The requests that arrive in the same turn of the event loop share the commit.
      await nextTurn()
      const jobs = this.#waiting.splice(0, MOST_JOBS_IN_A_COMMIT)
      try {
        await this.#commit(jobs)
      } catch (error) {
        for (const job of jobs) job.reject(error)
      }
    }
    this.#draining = undefined
  }

  async #commit(jobs: Job[]): Promise<void> {
    // SQLite would go on writing to a deleted file, and answered moves would vanish with it.
    if (statSync(this.#path, { throwIfNoEntry: false })?.ino !== this.#inode) {
      throw unavailable(new Error(`${this.#path} has been moved or deleted`))
    }
    const commit = commitTogether(jobs, this.#connection)
    this.#openCommit = commit
    for (const { answer, changes } of await commit.finally(() => (this.#openCommit = undefined))) {
      answer()
      for (const change of changes) this.#listener?.onChange(change)
    }
  }
}

export async function openSqlite(file: string): Promise<Database> {
  const path = ensureWritable(file)
  await readOnly(path, (connection) => readFormat(connection, 'sqlite'))
  return new SqliteDatabase(path)
}
