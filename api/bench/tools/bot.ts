import assert from 'node:assert/strict'
import { ask, type Operation } from './client.js'
import { GUESS, START, type Game, type Guessed, type Started } from './documents.js'

export const LETTERS = 'eiarntoslcudpmhgybfvkwzxqj'

const nextLetter = ({ guesses }: Game): string => LETTERS.charAt(guesses.length)

function checkGuess(before: Game, { outcome, game }: Guessed['guess']): void {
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
  readonly url: string
  token: string | null
  #game: Game | undefined

  constructor(url: string, token: string | null = null) {
    this.url = url
    this.token = token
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

  accept(answer: Started | Guessed): void {
    if ('guess' in answer) {
      checkGuess(this.game, answer.guess)
      this.#game = answer.guess.game
    } else {
      const { game, token } = answer.startGame
      assert.equal(game.version, 1)
      assert.notEqual(game.id, this.#game?.id)
      this.#game = game
      this.token ??= token
    }
  }

  async start(options?: object): Promise<this> {
    this.accept(await ask(this.url, { query: START, variables: { options } }, this.token))
    return this
  }

  /** A guess or, after the end of a game, the start of the next. */
  async move(): Promise<void> {
    this.accept(await ask(this.url, this.nextOperation(), this.token))
  }

  async finishGame(): Promise<void> {
    while (this.isPlaying) await this.move()
  }
}
