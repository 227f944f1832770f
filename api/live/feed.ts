import type { GameView } from '../rules/view.js'

export interface Watcher {
  receive(game: GameView): void
  /** What it follows has been deleted. */
  lose(): void
  /** Changes may have been missed. */
  catchUp(): void
}

/** Who watches what. Topics match exactly: Mercurius's own pub/sub has wildcards. */
export class Feed {
  readonly #watchers = new Map<string, Set<Watcher>>()

  get watcherCount(): number {
    let count = 0
    for (const watchers of this.#watchers.values()) count += watchers.size
    return count
  }

  /** Gives the way to leave. */
  join(topic: string, watcher: Watcher): () => void {
    const watchers = this.#watchers.get(topic) ?? new Set()
    this.#watchers.set(topic, watchers.add(watcher))
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(topic)
    }
  }

  /** Builds the view once, and only if someone is watching. */
  publish(topics: readonly string[], view: () => GameView): void {
    let game: GameView | undefined
    for (const topic of topics) {
      for (const watcher of this.#watchers.get(topic) ?? []) watcher.receive((game ??= view()))
    }
  }

  remove(topic: string): void {
    for (const watcher of this.#watchers.get(topic) ?? []) watcher.lose()
  }

  catchUp(): void {
    for (const watchers of this.#watchers.values()) {
      for (const watcher of watchers) watcher.catchUp()
    }
  }
}
