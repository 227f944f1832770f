import assert from 'node:assert/strict'
import type { GameView, PlayerView } from '../../rules/view.js'
import { Client, type Operation } from './client.js'

/** What every server is asked of a game, the product and its peers alike. */
export const GAME = `id version status board message attemptsLeft word
  guesses { text kind isHit } player { id totalScore }`

const START = `mutation ($options: GameOptions) {
  startGame(options: $options) { token game { ${GAME} } }
}`

const GUESS = `mutation ($gameId: ID, $text: String!) {
  guess(gameId: $gameId, text: $text) { outcome game { ${GAME} } }
}`

type Fields =
  'id' | 'version' | 'status' | 'board' | 'message' | 'attemptsLeft' | 'word' | 'guesses'
export type Game = Pick<GameView, Fields> & { player: Pick<PlayerView, 'id' | 'totalScore'> }
type Guessed = { outcome: string; game: Game }
export type Answer = { guess: Guessed } | { startGame: { token: string | null; game: Game } }

export const LETTERS = 'eiarntoslcudpmhgybfvkwzxqj'

export const nextLetter = ({ guesses }: { guesses: readonly unknown[] }): string =>
  LETTERS.charAt(guesses.length)

function checkGuess(before: Game, { outcome, game }: Guessed): void {
  const isHit = game.board.includes(nextLetter(before))
  assert.equal(game.id, before.id)
  assert.equal(game.version, before.version + 1)
  assert.equal(outcome, isHit ? 'HIT' : 'MISS')
  assert.equal(game.attemptsLeft, before.attemptsLeft - (isHit ? 0 : 1))
  assert.equal(game.guesses.length, before.guesses.length + 1)
  assert.equal(game.word === null, game.status === 'IN_PROGRESS')
}

/** A player who tries the commonest letters first, game after game, and checks every answer. */
export class Bot {
  readonly client: Client
  #game: Game | undefined

  constructor(url: string, token?: string) {
    this.client = new Client(url)
    if (token) this.client.useToken(token)
  }

  get game(): Game {
    assert(this.#game, 'No game has been started')
    return this.#game
  }

  get isPlaying(): boolean {
    return this.#game?.status === 'IN_PROGRESS'
  }

  nextOperation(): Operation {
    if (!this.isPlaying) return { query: START }
    return { query: GUESS, variables: { gameId: this.game.id, text: nextLetter(this.game) } }
  }

  accept(answer: Answer): void {
    if ('guess' in answer) {
      checkGuess(this.game, answer.guess)
      this.#game = answer.guess.game
    } else {
      const { game, token } = answer.startGame
      assert.equal(game.version, 1)
      assert.notEqual(game.id, this.#game?.id)
      this.#game = game
      if (token) this.client.useToken(token)
    }
  }

  async start(options?: object): Promise<this> {
    this.accept(await this.client.ask<Answer>(START, { options }))
    return this
  }

  /** A guess or, after the end of a game, the start of the next. */
  async move(): Promise<void> {
    const { query, variables } = this.nextOperation()
    this.accept(await this.client.ask<Answer>(query, variables))
  }

  async finishGame(): Promise<void> {
    while (this.isPlaying) await this.move()
  }
}
