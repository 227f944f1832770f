import QuickLRU from 'quick-lru'
import type { Game } from '../../rules/game.js'
import type { Player } from '../../rules/player.js'
import type { Snapshot } from '../../rules/view.js'
import type { Change, Database, GuessPath } from '../database.js'
import { findGame, storeGame } from '../games.js'
import { findPlayer } from '../players.js'
import { findTokenOwner } from '../tokens.js'

const REMEMBERED = { maxSize: 5000 }

/** Spares a guess its reads. That is safe only here, where no other server can write unseen. */
export class SqliteGuessPath implements GuessPath {
  readonly #database: Database
  readonly #tokenOwners = new QuickLRU<string, string>(REMEMBERED)
  readonly #players = new QuickLRU<string, Player>(REMEMBERED)
  readonly #gamesInProgress = new QuickLRU<string, Game>(REMEMBERED)

  constructor(database: Database) {
    this.#database = database
  }

  async findTokenOwner(token: string): Promise<string | null> {
    const known = this.#tokenOwners.get(token)
    if (known !== undefined) return known
    const owner = await findTokenOwner(this.#database, token)
    if (owner !== null) this.#tokenOwners.set(token, owner)
    return owner
  }

  async findGame(id: string): Promise<Snapshot | null> {
    const game = this.#gamesInProgress.get(id)
    if (!game) return findGame(this.#database, id)
    const player = this.#players.get(game.playerId) ?? (await this.#readPlayer(game.playerId))
    return player && { game, player }
  }

  storeMove(snapshot: Snapshot): Promise<void> {
    return this.#database.transaction((transaction) => storeGame(transaction, snapshot))
  }

  /** Must hear of each change as it is committed. */
  follow(change: Change): void {
    if (change.kind === 'game') {
      // The player beside the game may have been read before another change to them.
      const { game } = change.snapshot
      if (game.ending === null) this.#gamesInProgress.set(game.id, game)
      else this.#gamesInProgress.delete(game.id)
    } else if (change.kind === 'player') this.#players.delete(change.id)
    else if (change.kind === 'revocation' || change.kind === 'removal') this.forget()
  }

  forget(): void {
    for (const cache of [this.#tokenOwners, this.#players, this.#gamesInProgress]) cache.clear()
  }

  async #readPlayer(id: string): Promise<Player | null> {
    const player = await findPlayer(this.#database, id)
    if (player) this.#players.set(id, player)
    return player
  }
}
