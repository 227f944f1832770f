import { setImmediate as nextTurn } from 'node:timers/promises'

// Keeps one batch from holding the event loop for long.
const MOST_IN_A_BATCH = 128

interface Waiting<Item, Result> {
  readonly item: Item
  readonly resolve: (result: Result) => void
  readonly reject: (error: unknown) => void
}

/** Runs one batch at a time. What arrives meanwhile, or in the same turn, shares the next. */
export class Batches<Item, Result> {
  readonly #run: (items: Item[]) => Promise<Result[]>
  readonly #waiting: Waiting<Item, Result>[] = []
  #draining: Promise<void> | undefined

  /** `run` gives a result for each item, in their order. If it throws, they all fail. */
  constructor(run: (items: Item[]) => Promise<Result[]>) {
    this.#run = run
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject })
      this.#draining ??= this.#drain()
    })
  }

  async finished(): Promise<void> {
    await this.#draining
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn()
      const batch = this.#waiting.splice(0, MOST_IN_A_BATCH)
      try {
        const results = await this.#run(batch.map(({ item }) => item))
        results.forEach((result, index) => batch[index]?.resolve(result))
      } catch (error) {
        for (const { reject } of batch) reject(error)
      }
    }
    this.#draining = undefined
  }
}
