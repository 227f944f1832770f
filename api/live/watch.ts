import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal } from '../rules/refusal.js'
import type { Feed, Topic, Versioned, Watcher } from './feed.js'

export interface Target<State extends Versioned> {
  readonly topic: Topic<State>
  /** The current state, or null if there is no such thing to watch. */
  read(): Promise<readonly State[] | null>
  /** For a watcher who follows only part of a topic. */
  wants?(state: State): boolean
  /** Is told of each state that goes to the watcher. */
  note?(state: State): void
  /** Whether nothing can follow this state. */
  isLast?(state: State): boolean
}

/** How many things with unread changes end a watcher. docs/running.md lists it for operators. */
const MOST_BEHIND = 1000

/** Once all watchers together are this far behind, `CROWDED_BEHIND` things end one. */
const MOST_BEHIND_IN_ALL = 1_000_000
const CROWDED_BEHIND = 20

const VERSIONS_REMEMBERED = 100
const RETRY_MS = 500

export const nothingToWatch = (): Refusal =>
  new Refusal(
    'NOTHING_TO_WATCH',
    'There is nothing to watch with that id. It may have been deleted.',
  )

const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown))

/** Puts a value last in a map's order. */
function setLast<Value>(map: Map<string, Value>, key: string, value: Value): void {
  // A map that is emptied makes a new table, and most watchers follow one thing.
  if (map.size > 1) map.delete(key)
  map.set(key, value)
}

/** What one watcher has yet to read: the newest state of each thing, in the order of change. */
class Backlog<State extends Versioned> {
  readonly #unread = new Map<string, State>()
  /** Of the things changed last. A read of the database can repeat or overtake an event. */
  readonly #versions = new Map<string, number>()

  readonly #feed: Feed
  /** The size of the current state. A large one is no fault of the reader's. */
  leeway = 0

  constructor(feed: Feed) {
    this.#feed = feed
  }

  get limit(): number {
    return this.#feed.unreadCount < MOST_BEHIND_IN_ALL ? MOST_BEHIND : CROWDED_BEHIND
  }

  get isFull(): boolean {
    return this.#unread.size >= this.limit + this.leeway
  }

  add(state: State): void {
    if (state.version <= (this.#versions.get(state.id) ?? 0)) return
    if (!this.#unread.has(state.id)) this.#feed.unreadCount++
    setLast(this.#unread, state.id, state)
    setLast(this.#versions, state.id, state.version)

    if (this.#versions.size > VERSIONS_REMEMBERED + this.leeway + this.#unread.size) {
      const [oldest = ''] = this.#versions.keys()
      this.#versions.delete(oldest)
    }
  }

  take(): State | undefined {
    const [state] = this.#unread.values()
    if (state && this.#unread.delete(state.id)) this.#feed.unreadCount--
    return state
  }

  clear(): void {
    this.#feed.unreadCount -= this.#unread.size
    this.#unread.clear()
    this.#versions.clear()
  }
}

/**
 * One subscription: the current state, then each change. It can be ended at any moment.
 * An error is its last event: as a value, that reaches clients alike on every transport.
 */
export class Watch<State extends Versioned>
  implements Watcher<State>, AsyncIterableIterator<State | Error>
{
  readonly #backlog: Backlog<State>
  readonly #target: Target<State>
  readonly #leave: () => void
  #wake: (() => void) | undefined
  /** Changes that arrive during a read wait here, so that the current state goes first. */
  #held: State[] | undefined
  #reading: Promise<void>
  #failure: Error | undefined
  #isEnded = false

  constructor(feed: Feed, target: Target<State>) {
    this.#backlog = new Backlog(feed)
    this.#target = target
    // Listening comes before reading, so that no change falls between the two.
    this.#leave = feed.join(target.topic, this)
    this.#reading = this.#read().catch((error: unknown) => this.#end(asError(error)))
  }

  receive(state: State): void {
    if (this.#isEnded) return
    if (this.#held) return void this.#held.push(state)
    if (this.#target.wants?.(state) === false) return

    this.#target.note?.(state)
    this.#backlog.add(state)
    if (this.#backlog.isFull) {
      const { limit } = this.#backlog
      this.#backlog.clear()
      const message = `This watcher fell ${limit} games behind, which is the limit.`
      this.#end(new Refusal('WATCHER_TOO_SLOW', message, { limit }))
    } else if (this.#target.isLast?.(state)) this.#end()
    this.#wake?.()
  }

  lose(): void {
    this.#end(nothingToWatch())
  }

  catchUp(): void {
    this.#reading = this.#reading.then(() => this.#read()).catch(() => this.#retry())
  }

  async next(): Promise<IteratorResult<State | Error, undefined>> {
    for (;;) {
      const state = this.#backlog.take()
      if (state) return { done: false, value: state }
      if (this.#isEnded) break
      await new Promise<void>((resolve) => (this.#wake = resolve))
    }
    const failure = this.#failure
    this.#failure = undefined
    return failure ? { done: false, value: failure } : { done: true, value: undefined }
  }

  return(): Promise<IteratorReturnResult<undefined>> {
    this.#backlog.clear()
    this.#end()
    return Promise.resolve({ done: true, value: undefined })
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  async #read(): Promise<void> {
    if (this.#isEnded) return
    const held: State[] = []
    let current: readonly State[] | null = []
    this.#held = held
    try {
      current = await this.#target.read()
    } finally {
      this.#held = undefined
      const read = current ?? []
      const unchanged = read.filter((state) => !held.some(({ id }) => id === state.id))
      this.#backlog.leeway = read.length
      for (const state of [...unchanged, ...held, ...read]) this.receive(state)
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
    this.#leave()
    this.#wake?.()
  }
}
