// Through a pooler in transaction mode, LISTEN succeeds and then hears nothing.
import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type pg from 'pg'
import { OpenError } from '../database.js'
import { SILENCE_MS } from './connections.js'

const PATIENCE_MS = 1000

export class DeafError extends OpenError {
  constructor() {
    super(
      'its notifications do not arrive, so watchers would get nothing. ' +
        'Connect directly, or through a pooler in session mode',
    )
  }
}

/** Tests a listening connection with a notification from another, on a channel of its own. */
export class Echo {
  readonly channel = `hangman_echo_${randomBytes(8).toString('hex')}`
  readonly #pool: pg.Pool
  readonly #awaited = new Map<string, () => void>()
  #sent = 0

  constructor(pool: pg.Pool) {
    this.#pool = pool
  }

  hear(payload: string): void {
    this.#awaited.get(payload)?.()
    this.#awaited.delete(payload)
  }

  /** `roundTrip` asks the listening connection for a reply, which comes after its notifications. */
  async check(roundTrip: () => Promise<unknown>): Promise<void> {
    const payload = String(++this.#sent)
    const arrival = new Promise<void>((resolve) => this.#awaited.set(payload, resolve))
    const text = 'SELECT pg_notify($1, $2)'
    const notification = { text, values: [this.channel, payload], query_timeout: SILENCE_MS }
    try {
      await this.#pool.query(notification)
      // Asking at once could borrow the pooler's connection that listens, and hear by luck.
      await Promise.race([arrival, sleep(PATIENCE_MS, undefined, { ref: false })])
      if (this.#awaited.has(payload)) await roundTrip()
      if (this.#awaited.has(payload)) throw new DeafError()
    } finally {
      this.#awaited.delete(payload)
    }
  }
}
