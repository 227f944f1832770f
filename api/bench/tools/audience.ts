import assert from 'node:assert/strict'
import { EventEmitter, once } from 'node:events'
import { WebSocket } from 'ws'
import type { Bot } from './bot.js'
import { PATIENCE_MS } from './client.js'
import { WATCH } from './documents.js'

// More at once would overflow the server's queue of connections.
const ARRIVALS_AT_ONCE = 100

/** Watchers of one bot, each on a socket of their own. */
export class Audience {
  readonly #bot: Bot
  readonly #sockets: WebSocket[] = []
  readonly #progress = new EventEmitter()
  /** Left unread until the clock has stopped. */
  readonly #inbox = new Map<WebSocket, Buffer>()

  constructor(bot: Bot) {
    this.#bot = bot
  }

  /** Resolves once each newcomer has been sent the current state. */
  async grow(count: number): Promise<this> {
    for (let left = count; left > 0; left -= ARRIVALS_AT_ONCE) {
      const length = Math.min(left, ARRIVALS_AT_ONCE)
      await Promise.all(Array.from({ length }, () => this.#join()))
    }
    return this
  }

  /** Has the bot move, and gives the milliseconds until the last watcher has the event. */
  async watchMove(): Promise<number> {
    this.#inbox.clear()
    const reached = once(this.#progress, 'reached', { signal: AbortSignal.timeout(PATIENCE_MS) })
    const startedAt = performance.now()
    const [[reachedAt]] = await Promise.all([reached as Promise<[number]>, this.#bot.move()])

    for (const event of new Set([...this.#inbox.values()].map(String))) this.#check(event)
    return reachedAt - startedAt
  }

  /** Every other watcher vanishes without a goodbye. */
  leave(): void {
    for (const [index, socket] of this.#sockets.splice(0).entries()) {
      if (index % 2 === 0) socket.close()
      else socket.terminate()
    }
  }

  async #join(): Promise<void> {
    const { url, game } = this.#bot
    const socket = new WebSocket(url, 'graphql-transport-ws')
    const options = { signal: AbortSignal.timeout(PATIENCE_MS) }
    const exchange = async (message: object): Promise<string> => {
      socket.send(JSON.stringify(message))
      return String((await once(socket, 'message', options))[0])
    }

    await once(socket, 'open', options)
    await exchange({ type: 'connection_init' })
    const payload = { query: WATCH, variables: { playerId: game.player.id } }
    this.#check(await exchange({ type: 'subscribe', id: '1', payload }))

    this.#sockets.push(socket)
    socket.on('message', (event: Buffer) => {
      this.#inbox.set(socket, event)
      if (this.#inbox.size === this.#sockets.length)
        this.#progress.emit('reached', performance.now())
    })
  }

  #check(event: string): void {
    const payload = { data: { gameUpdated: this.#bot.game } }
    assert.deepEqual(JSON.parse(event), { type: 'next', id: '1', payload })
  }
}
