import {
  GiveUpDocument,
  GuessDocument,
  TakeHintDocument,
  type SceneFragment as Game,
  type GameOptions,
  type HintKind,
} from '../generated/operations.js'
import { ask, type Server } from '../server/api.js'
import { openGame, signIn } from './opening.js'

/** One player at one server, and the game in front of them. A move that fails throws. */
export class Session {
  readonly server: Server
  readonly #options: GameOptions | undefined
  #game: Game
  /** What to tell the player besides the game's own message. */
  notice: string | undefined

  private constructor(server: Server, game: Game, options?: GameOptions) {
    this.server = server
    this.#game = game
    this.#options = options
  }

  static async open(url: string, token?: string, options?: GameOptions): Promise<Session> {
    const signedIn = await signIn(url, token)
    const { server, game, notice } = await openGame(signedIn.server, options)
    const session = new Session(server, game, options)
    session.notice = [signedIn.notice, notice].filter(Boolean).join(' ') || undefined
    return session
  }

  get game(): Game {
    return this.#game
  }

  get isOver(): boolean {
    return this.#game.status !== 'IN_PROGRESS'
  }

  get watchLink(): string {
    return `${this.server.url}/watch/player/${this.#game.player.id}`
  }

  /** Replies and live events overtake each other, so only a newer state of this game counts. */
  accept(game: Game): void {
    if (game.id !== this.#game.id || game.version <= this.#game.version) return
    this.#game = game
    this.notice = undefined
  }

  async guess(text: string): Promise<void> {
    const { guess } = await ask(this.server, GuessDocument, { gameId: this.#game.id, text })
    this.accept(guess.game)
    if (guess.outcome === 'REPEATED') this.notice = guess.message
  }

  async takeHint(kind: HintKind): Promise<void> {
    const isRepeat = this.#game.hintsTaken.includes(kind)
    const { takeHint } = await ask(this.server, TakeHintDocument, { gameId: this.#game.id, kind })
    this.accept(takeHint.game)
    if (isRepeat) this.notice = 'You have already had that hint.'
  }

  async giveUp(): Promise<void> {
    this.accept((await ask(this.server, GiveUpDocument, { gameId: this.#game.id })).giveUp.game)
  }

  /** There is one daily word a day, so an ordinary game comes after it. */
  async next(): Promise<void> {
    const options = this.#options?.mode === 'DAILY' ? undefined : this.#options
    const { game, notice } = await openGame(this.server, options)
    this.#game = game
    this.notice = notice
  }
}
