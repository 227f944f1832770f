import type { Connection } from './connection.js'

const RETRY_MS = 1000

// Kept in the file's header, so a backup carries it too.
const HOLDS_NO_LEFTOVERS = 1

/** Keeps what has been deleted or overwritten from staying readable in the file and its log. */
export class Erasure {
  readonly #connection: Connection
  readonly #commit: () => Promise<void>
  #retry: NodeJS.Timeout | undefined
  // The last server may have died between a deletion and emptying the log.
  #isDue = true

  /** `commit` stores an empty transaction, which gives `afterCommit` its turn. */
  constructor(connection: Connection, commit: () => Promise<void>) {
    this.#connection = connection
    this.#commit = commit
    connection.exec('PRAGMA secure_delete = ON')
  }

  /** Rewrites, once, a file from a release that left deleted rows in its free space. */
  async removeLeftovers(): Promise<void> {
    const header = await this.#connection.one<{ user_version: number }>('PRAGMA user_version', [])
    if (header?.user_version === HOLDS_NO_LEFTOVERS) return
    try {
      // By default libsql would make the copy in memory.
      this.#connection.exec(`
        PRAGMA temp_store = FILE;
        VACUUM;
        PRAGMA user_version = ${HOLDS_NO_LEFTOVERS};
      `)
    } catch (error) {
      // Too little room for a copy is no reason to keep the players out.
      const { message } = ((error as Error).cause ?? error) as Error
      process.emitWarning(
        `Old deleted data is not yet erased (${message}). The next start retries.`,
      )
    }
    this.#connection.exec('PRAGMA temp_store = DEFAULT')
  }

  /** The log still holds earlier versions of the pages that a removal has wiped. */
  async afterCommit(hasRemoved: boolean): Promise<void> {
    if (this.#retry || !(hasRemoved || this.#isDue)) return
    this.#isDue = !(await this.#emptyLog())
    if (this.#isDue) this.#retrySoon()
  }

  /** libsql really closes only at garbage collection, which would leave the moves in the log. */
  async beforeClose(): Promise<void> {
    clearTimeout(this.#retry)
    await this.#emptyLog()
  }

  #retrySoon(): void {
    this.#retry = setTimeout(() => {
      this.#retry = undefined
      this.#commit().catch(() => this.#retry ?? this.#retrySoon())
    }, RETRY_MS).unref()
  }

  /** Fails while a backup is reading, or the disk is failing. */
  async #emptyLog(): Promise<boolean> {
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
