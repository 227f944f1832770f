// While a server cannot hear PostgreSQL, games go on ending. The present state does not show them.
import type { Game } from '../rules/game.js'
import { viewGame, type GameView } from '../rules/view.js'
import { findGame } from '../store/games.js'
import { ALL_GAMES, finishedGamesBefore, gamesBefore } from '../store/history.js'
import { KINDS } from './kinds/index.js'
import type { Services } from './services.js'

/** Follows what one watcher of a player or a list has been shown, to find what they have not. */
export class MissedGames {
  readonly #services: Services
  readonly #subject: 'player' | 'list'
  readonly #id: string
  readonly #shownInProgress = new Set<string>()
  /** Every game that began before this has been shown, or is older than the watcher. */
  #since: string
  #hasRead = false
  #isBehind = false

  constructor(services: Services, subject: 'player' | 'list', id: string) {
    this.#services = services
    this.#subject = subject
    this.#id = id
    this.#since = new Date(services.now()).toISOString()
  }

  note({ id, status, startedAt }: GameView): void {
    if (status === 'IN_PROGRESS') this.#shownInProgress.add(id)
    else this.#shownInProgress.delete(id)
    if (!this.#isBehind && startedAt > this.#since) this.#since = startedAt
  }

  /** Gives the present state, after the games that have ended unseen since the last read. */
  async before(readPresent: () => Promise<GameView[] | null>): Promise<GameView[] | null> {
    this.#isBehind = true
    const present = await readPresent()
    const ended = this.#hasRead ? await this.#findEnded() : []
    this.#hasRead = true
    this.#isBehind = false
    return present && [...ended, ...present]
  }

  async #findEnded(): Promise<GameView[]> {
    const ended: GameView[] = []
    for (const id of new Set([...this.#shownInProgress, ...(await this.#findNew())])) {
      const found = await findGame(this.#services.database, id)
      if (found?.game.ending && KINDS[found.game.kind].audience !== 'NOBODY') {
        ended.push(viewGame(found))
      }
    }
    return ended
  }

  /** Oldest first. Every watcher asks at once, and most have missed nothing, so it starts small. */
  async #findNew(): Promise<string[]> {
    for (let limit = 2; ; limit *= 4) {
      const games = (await this.#latest(limit)).filter(({ game }) => game.startedAt >= this.#since)
      if (games.length < limit) return games.map(({ game }) => game.id).reverse()
    }
  }

  #latest(limit: number): Promise<{ game: Game }[]> {
    const { database } = this.#services
    const id = this.#id
    return this.#subject === 'player'
      ? gamesBefore(database, { playerId: id, listId: null }, ALL_GAMES, limit)
      : finishedGamesBefore(
          database,
          { sharedListId: id, playerId: null, entryId: null },
          ALL_GAMES,
          limit,
        )
  }
}
