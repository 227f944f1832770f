/** Anything that can be watched. Its version only rises. */
export interface Versioned {
  readonly id: string
  readonly version: number
}

/** A name that says which kind of state is published under it. `state` exists only as a type. */
export type Topic<State extends Versioned> = string & { readonly state?: State }

export interface Watcher<State> {
  receive(state: State): void
  /** What it follows has been deleted. */
  lose(): void
  /** Changes may have been missed. */
  catchUp(): void
}

/** Who watches what. Topics match exactly: Mercurius's own pub/sub has wildcards. */
export class Feed {
  readonly #watchers = new Map<string, Set<Watcher<Versioned>>>()
  /** The states that wait for a reader. The watchers keep it up to date. */
  unreadCount = 0

  get watcherCount(): number {
    let count = 0
    for (const watchers of this.#watchers.values()) count += watchers.size
    return count
  }

  isWatched(topic: string): boolean {
    return this.#watchers.has(topic)
  }

  /** Gives the way to leave. */
  join<State extends Versioned>(topic: Topic<State>, watcher: Watcher<State>): () => void {
    const watchers = this.#watchers.get(topic) ?? new Set()
    this.#watchers.set(topic, watchers.add(watcher))
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(topic)
    }
  }

  /** Builds the view once, and only if someone is watching. */
  publish<State extends Versioned>(topics: readonly Topic<State>[], view: () => State): void {
    let state: State | undefined
    for (const topic of topics) {
      for (const watcher of this.#watchers.get(topic) ?? []) watcher.receive((state ??= view()))
    }
  }

  remove(topic: string): void {
    for (const watcher of this.#watchers.get(topic) ?? []) watcher.lose()
  }

  /** Has the watchers of one topic, or of all, read the current state again. */
  catchUp(topic?: string): void {
    for (const name of topic === undefined ? this.#watchers.keys() : [topic]) {
      for (const watcher of this.#watchers.get(name) ?? []) watcher.catchUp()
    }
  }
}
