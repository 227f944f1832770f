import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import type { GameView } from '../rules/view.js'
import { Backlog } from './backlog.js'
import type { Feed, Watcher } from './feed.js'

export interface Target {
  readonly topic: string
  readonly endsWithGame: boolean
  /** The current state, or null if there is no such thing to watch. */
  readonly read: () => Promise<readonly GameView[] | null>
}

/** An error is the last event. As a value, it reaches clients alike on every transport. */
export type WatchEvent = GameView | Error

const RETRY_MS = 500

export const nothingToWatch = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is nothing to watch with that id. It may have been deleted.')

const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown))

/** One subscription: the current state, then each change. It can be ended at any moment. */
export class Watch implements Watcher, AsyncIterableIterator<WatchEvent> {
  readonly #backlog = new Backlog()
  readonly #onEnd: () => void
  #target: Target | undefined
  #leave: (() => void) | undefined
  #wake: (() => void) | undefined
  /** Changes that arrive during a read wait here, so that the current state goes first. */
  #held: GameView[] | undefined
  #reading: Promise<void>
  #capacity: number = LIMITS.gamesBehind
  #failure: Error | undefined
  #isEnded = false

  constructor(feed: Feed, target: Promise<Target>, onEnd: () => void) {
    this.#onEnd = onEnd
    this.#reading = target
      .then((found) => this.#start(feed, found))
      .catch((error: unknown) => this.#end(asError(error)))
  }

  receive(game: GameView): void {
    if (this.#isEnded) return
    if (this.#held) return void this.#held.push(game)

    this.#backlog.add(game)
    if (this.#backlog.size >= this.#capacity) {
      this.#backlog.clear()
      const message = `This watcher fell ${LIMITS.gamesBehind} games behind, which is the limit.`
      this.#end(new Refusal('LIMIT_EXCEEDED', message))
    } else if (this.#target?.endsWithGame && game.status !== 'IN_PROGRESS') this.#end()
    this.#wake?.()
  }

  lose(): void {
    this.#end(nothingToWatch())
  }

  catchUp(): void {
    this.#reading = this.#reading.then(() => this.#read()).catch(() => this.#retry())
  }

  async next(): Promise<IteratorResult<WatchEvent, undefined>> {
    for (;;) {
      const game = this.#backlog.take()
      if (game) return { done: false, value: game }
      if (this.#isEnded) break
      await new Promise<void>((resolve) => (this.#wake = resolve))
    }
    const failure = this.#failure
    this.#failure = undefined
    return failure ? { done: false, value: failure } : { done: true, value: undefined }
  }

  return(): Promise<IteratorResult<WatchEvent, undefined>> {
    this.#backlog.clear()
    this.#end()
    return Promise.resolve({ done: true, value: undefined })
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  async #start(feed: Feed, target: Target): Promise<void> {
    if (this.#isEnded) return
    this.#target = target
    // Listening comes before reading, so that no change falls between the two.
    this.#leave = feed.join(target.topic, this)
    await this.#read()
  }

  async #read(): Promise<void> {
    if (this.#isEnded || !this.#target) return
    const held: GameView[] = []
    let current: readonly GameView[] | null = []
    this.#held = held
    try {
      current = await this.#target.read()
    } finally {
      this.#held = undefined
      const read = current ?? []
      const unchanged = read.filter((game) => !held.some(({ id }) => id === game.id))
      // A large current state is no fault of the reader's.
      this.#capacity = LIMITS.gamesBehind + read.length
      for (const game of [...unchanged, ...held, ...read]) this.receive(game)
    }
    if (current === null) this.lose()
  }

  async #retry(): Promise<void> {
    await sleep(RETRY_MS, undefined, { ref: false })
    this.catchUp()
  }

  #end(failure?: Error): void {
    if (this.#isEnded) return
    this.#isEnded = true
    this.#failure = failure
    this.#leave?.()
    this.#onEnd()
    this.#wake?.()
  }
}
