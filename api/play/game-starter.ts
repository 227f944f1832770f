import { randomUUID } from 'node:crypto'
import type { Entry } from '../rules/entry.js'
import { newGame, resume, type Game, type Setup } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import type { Snapshot } from '../rules/view.js'
import type { Transaction } from '../store/database.js'
import { insertGame, slotOf } from '../store/games.js'
import { savePlayer } from '../store/players.js'
import { record } from './moves.js'
import { timestamp, type Services } from './services.js'

type Terms = Pick<Setup, 'list' | 'mode' | 'maxAttempts'> & Partial<Setup>

/** A locked player with their games in progress, inside the transaction that starts a game. */
export class GameStarter {
  readonly transaction: Transaction
  readonly gamesInProgress: readonly Game[]
  player: Player
  endedGame: Game | null = null
  readonly #services: Services

  constructor(services: Services, transaction: Transaction, player: Player, inProgress: Game[]) {
    this.#services = services
    this.transaction = transaction
    this.player = player
    this.gamesInProgress = inProgress
  }

  inSlot(slot: string): Game | undefined {
    return this.gamesInProgress.find((game) => slotOf(game) === slot)
  }

  async end(game: Game): Promise<void> {
    const stored = await record(this.#services, this.transaction, { game, player: this.player })
    this.player = stored.player
    this.endedGame = stored.game
  }

  async resume(game: Game): Promise<Snapshot> {
    await this.#makeCurrent(game)
    return record(this.#services, this.transaction, { game: resume(game), player: this.player })
  }

  async begin(terms: Terms, entry: Entry): Promise<Snapshot> {
    const unset = { category: null, difficulty: null, date: null, position: null }
    const startedAt = timestamp(this.#services)
    const setup = { id: randomUUID(), playerId: this.player.id, startedAt, ...unset, ...terms }
    const game = newGame(setup, entry)
    await insertGame(this.transaction, game)
    await this.#makeCurrent(game)

    const snapshot = { game, player: this.player }
    this.transaction.announce({ kind: 'game', snapshot })
    return snapshot
  }

  async #makeCurrent({ id }: Game): Promise<void> {
    const idleSince = this.player.idleSince === null ? null : timestamp(this.#services)
    this.player = { ...this.player, currentGameId: id, idleSince }
    await savePlayer(this.transaction, this.player)
  }
}
