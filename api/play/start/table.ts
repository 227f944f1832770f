import { randomUUID } from 'node:crypto'
import type { Entry } from '../../rules/entry.js'
import { newGame, type Difficulty, type Game, type GameMode, type Setup } from '../../rules/game.js'
import { resume } from '../../rules/moves.js'
import type { Player } from '../../rules/player.js'
import type { Snapshot } from '../../rules/view.js'
import type { Transaction } from '../../store/database.js'
import { insertGame, seatOf } from '../../store/games.js'
import { savePlayer } from '../../store/players.js'
import { badInput } from '../input.js'
import { record } from '../record.js'
import { timestamp, type World } from '../world.js'

export interface GameOptions {
  readonly mode: GameMode
  readonly wordListId: string | null
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly maxAttempts: number | null
  readonly date: string | null
}

/** How one kind of game starts, once its options have been checked. */
export type Opening = (table: Table) => Promise<Snapshot>

type Terms = Pick<Setup, 'list' | 'mode' | 'maxAttempts'> & Partial<Setup>

export function refuseOptions(
  options: GameOptions,
  names: readonly (keyof GameOptions)[],
  subject: string,
): void {
  const given = names.filter((name) => options[name] !== null)
  if (given.length > 0) throw badInput(`${subject} takes no ${given.join(' or ')}. Leave it out.`)
}

/** A locked player with their games in progress, inside the transaction that starts a game. */
export class Table {
  readonly transaction: Transaction
  readonly gamesInProgress: readonly Game[]
  player: Player
  endedGame: Game | null = null
  readonly #world: World

  constructor(world: World, transaction: Transaction, player: Player, inProgress: Game[]) {
    this.#world = world
    this.transaction = transaction
    this.player = player
    this.gamesInProgress = inProgress
  }

  /** The game in progress that stands where one like this would. */
  seated(like: Parameters<typeof seatOf>[0]): Game | undefined {
    return this.gamesInProgress.find((game) => seatOf(game) === seatOf(like))
  }

  async end(game: Game): Promise<void> {
    const stored = await record(this.#world, this.transaction, game, this.player)
    this.player = stored.player
    this.endedGame = stored.game
  }

  async resume(game: Game): Promise<Snapshot> {
    await this.#makeCurrent(game)
    return record(this.#world, this.transaction, resume(game), this.player)
  }

  async begin(terms: Terms, entry: Entry): Promise<Snapshot> {
    const unset = { category: null, difficulty: null, date: null, position: null }
    const origin = { id: randomUUID(), playerId: this.player.id, startedAt: timestamp(this.#world) }
    const game = newGame({ ...origin, ...unset, ...terms }, entry)
    await insertGame(this.transaction, game)
    await this.#makeCurrent(game)

    const snapshot = { game, player: this.player }
    this.transaction.announce({ kind: 'game', snapshot })
    return snapshot
  }

  async #makeCurrent({ id }: Game): Promise<void> {
    const idleSince = this.player.idleSince === null ? null : timestamp(this.#world)
    this.player = { ...this.player, currentGameId: id, idleSince }
    await savePlayer(this.transaction, this.player)
  }
}
