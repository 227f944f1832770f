import { LIMITS } from '../rules/limits.js'
import type { GameView } from '../rules/view.js'

/** Puts a value last in a map's order. */
function setLast<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key)
  map.set(key, value)
}

/** What one watcher has yet to read: the newest state of each game, in the order of change. */
export class Backlog {
  readonly #unread = new Map<string, GameView>()
  /** Of the games changed last. A read of the database can repeat or overtake an event. */
  readonly #versions = new Map<string, number>()

  get size(): number {
    return this.#unread.size
  }

  add(game: GameView): void {
    if (game.version <= (this.#versions.get(game.id) ?? 0)) return
    setLast(this.#unread, game.id, game)
    setLast(this.#versions, game.id, game.version)

    if (this.#versions.size > LIMITS.gamesBehind + this.#unread.size) {
      const [oldest = ''] = this.#versions.keys()
      this.#versions.delete(oldest)
    }
  }

  take(): GameView | undefined {
    const [game] = this.#unread.values()
    if (game) this.#unread.delete(game.id)
    return game
  }

  clear(): void {
    this.#unread.clear()
  }
}
