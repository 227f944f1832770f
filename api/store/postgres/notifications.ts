// A notification carries the change itself, so watchers get every state with no further read.
import pg from 'pg'
import type { Change, Listener, Sql } from '../database.js'
import { DeafError, Echo } from './echo.js'
import { PayloadReader, payloadsOf } from './payloads.js'

const RECONNECT_MS = 250
const HEARTBEAT_MS = 10_000
const GAP_DELAY_MS = 1000

// Installations in different schemas of one database must not hear each other.
export const CHANNEL = "'hangman_' || md5(current_schema())"

export async function notify(sql: Sql, changes: readonly Change[]): Promise<void> {
  for (const payload of payloadsOf(changes)) {
    await sql.run(`SELECT pg_notify(${CHANNEL}, $1)`, [payload])
  }
}

/** The one listening connection of a process. It reconnects for as long as it takes. */
export class Notifications {
  listener: Listener | undefined
  readonly #config: pg.ClientConfig
  readonly #echo: Echo
  #heartbeat: NodeJS.Timeout | undefined
  #client: pg.Client | undefined
  #roundTrip: Promise<unknown> = Promise.resolve()
  #nextRoundTrip: Promise<void> | undefined
  #gap: NodeJS.Timeout | undefined
  #isDeaf = false
  #isClosed = false

  constructor(config: pg.ClientConfig, pool: pg.Pool) {
    this.#config = config
    this.#echo = new Echo(pool)
  }

  async connect(): Promise<void> {
    const client = new pg.Client(this.#config)
    const reader = new PayloadReader()
    client.on('error', () => this.#replace(client))
    client.on('notification', ({ channel, payload = '', processId }) => {
      try {
        if (channel === this.#echo.channel) this.#echo.hear(payload)
        // Until the gap is reported, a change would overtake those that were missed.
        else if (client === this.#client) {
          for (const change of reader.read(payload, processId)) this.listener?.onChange(change)
        }
      } catch {
        this.#reportGapSoon()
      }
    })

    try {
      await client.connect()
      const { rows } = await client.query<{ name: string }>(`SELECT ${CHANNEL} AS name`)
      await client.query(`LISTEN ${rows[0]?.name ?? 'hangman'}; LISTEN ${this.#echo.channel}`)
      await this.#echo.check(() => client.query('SELECT 1'))
      if (this.#isClosed) throw new Error('The database is closed')
      this.#client = client
      this.#isDeaf = false
      const beat = (): void => void this.checkHearing().catch(() => this.caughtUp())
      this.#heartbeat ??= setInterval(beat, HEARTBEAT_MS).unref()
    } catch (error) {
      void client.end()
      throw error
    }
  }

  /** A reply comes after the notifications before it. Callers that wait together share one. */
  caughtUp(): Promise<void> {
    return (this.#nextRoundTrip ??= this.#roundTrip.then(async () => {
      const client = this.#client
      this.#nextRoundTrip = undefined
      if (!client) return
      this.#roundTrip = client.query('SELECT 1').catch(() => this.#replace(client))
      await this.#roundTrip
    }))
  }

  /** A connection that has gone deaf is replaced, as a lost one is. */
  async checkHearing(): Promise<void> {
    const client = this.#client
    if (!client)
      throw this.#isDeaf ? new DeafError() : new Error('The listening connection is lost')
    try {
      await this.#echo.check(() => this.caughtUp())
    } catch (error) {
      if (error instanceof DeafError) this.#replace(client)
      throw error
    }
  }

  async close(): Promise<void> {
    const client = this.#client
    this.#isClosed = true
    this.#client = undefined
    clearInterval(this.#heartbeat)
    clearTimeout(this.#gap)
    await client?.end()
  }

  /** What cannot be read may be another release's word of a real change. A flood counts as one. */
  #reportGapSoon(): void {
    this.#gap ??= setTimeout(() => {
      this.#gap = undefined
      this.listener?.onGap()
    }, GAP_DELAY_MS).unref()
  }

  #replace(client: pg.Client): void {
    // A killed connection reports its error twice.
    if (client !== this.#client) return
    this.#client = undefined
    void client.end()
    this.#reconnectSoon()
  }

  #reconnectSoon(): void {
    if (this.#isClosed) return
    const reconnect = (): Promise<void> =>
      this.connect().then(
        () => this.listener?.onGap(),
        (error: unknown) => {
          if (error instanceof DeafError && !this.#isDeaf) {
            this.#isDeaf = true
            process.emitWarning(`The database has a fault: ${error.message}.`)
          }
          this.#reconnectSoon()
        },
      )
    setTimeout(() => void reconnect(), RECONNECT_MS).unref()
  }
}
