import type { Connection } from './connection.js'

/** Counted from the first commit, not the last, or a frequent health check would put it off for ever. */
const EMPTY_AFTER_MS = 3000

/**
 * Empties the write-ahead log into the file, so that a copy of the file alone is whole, and the log
 * keeps no earlier version of what has been deleted.
 */
export class Log {
  readonly #connection: Connection
  readonly #commit: () => Promise<void>
  #timer: NodeJS.Timeout | undefined
  // The last server may have died with a full log.
  #isDue = true

  /** `commit` stores an empty transaction, which gives `afterCommit` its turn. */
  constructor(connection: Connection, commit: () => Promise<void>) {
    this.#connection = connection
    this.#commit = commit
  }

  async afterCommit(hasRemoved: boolean): Promise<void> {
    const isDue = this.#isDue || hasRemoved
    this.#isDue = false
    if (!isDue || !(await this.#empty())) this.#emptySoon()
  }

  /** libsql really closes only at garbage collection, which would leave the moves in the log. */
  async beforeClose(): Promise<void> {
    clearTimeout(this.#timer)
    await this.#empty()
  }

  #emptySoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#isDue = true
      this.#commit().catch(() => this.#emptySoon())
    }, EMPTY_AFTER_MS).unref()
  }

  /** Fails while a backup is reading, or the disk is failing. */
  async #empty(): Promise<boolean> {
    try {
      this.#connection.endTransaction()
      const query = 'PRAGMA wal_checkpoint(TRUNCATE)'
      const result = await this.#connection.one<{ busy: number }>(query, [])
      return result?.busy === 0
    } catch {
      return false
    }
  }
}
