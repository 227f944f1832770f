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

/** The options of the first game, and of those after it. None if the player asked for nothing. */
export interface Wishes {
  readonly first?: GameOptions
  readonly next?: GameOptions
}

/** One player at one server, and the game in front of them. A move that fails throws. */
export class Session {
  readonly server: Server
  readonly #nextOptions: GameOptions | undefined
  #game: Game
  /** What to tell the player besides the game's own message. */
  notice: string | undefined

  private constructor(server: Server, game: Game, nextOptions?: GameOptions) {
    this.server = server
    this.#game = game
    this.#nextOptions = nextOptions
  }

  static async open(
    url: string,
    token: string | undefined,
    { first, next }: Wishes,
  ): Promise<Session> {
    const signedIn = await signIn(url, token)
    const { server, game, notice } = await openGame(signedIn.server, first)
    const session = new Session(server, game, next)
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

  async next(): Promise<void> {
    const { climb, wordList } = this.#game
    const options: GameOptions | undefined = climb
      ? { mode: 'CLIMB', wordListId: wordList.id }
      : this.#nextOptions
    const { game, notice } = await openGame(this.server, options)
    this.#game = game
    this.notice = notice
  }
}
