// The game that the peers serve: the product's rules and words, with Maps for a database.
import assert from 'node:assert/strict'
import { randomInt, randomUUID } from 'node:crypto'
import type { GuessResult } from '../../play/moves.js'
import { parseGuess } from '../../rules/parsed-guess.js'
import { pick } from '../../rules/chance.js'
import { guess, newGame, type Game } from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import { countGame, NO_STATS, totalScore, type Player } from '../../rules/player.js'
import { viewGame, type GameView, type Snapshot } from '../../rules/view.js'
import { Catalogue } from '../../words/catalogue.js'

export interface GuessArguments {
  readonly gameId: string
  readonly text: string
}

const list = new Catalogue([]).defaultList
const TERMS = {
  list: list.label,
  mode: 'CLASSIC',
  maxAttempts: 10,
  category: null,
  difficulty: null,
  date: null,
  position: null,
} as const

export class MemoryGames {
  readonly #playerIds = new Map<string, string>()
  /** Only each player's latest game is kept, so that a growing heap does not slow a peer. */
  readonly #latest = new Map<string, Snapshot>()
  readonly #onChange: ((game: GameView) => void) | undefined

  constructor(onChange?: (game: GameView) => void) {
    this.#onChange = onChange
  }

  current(playerId: string): GameView {
    return viewGame(this.#find(playerId))
  }

  start(authorization: string | undefined): { game: GameView; token: string | null } {
    if (authorization) return { game: this.#begin(this.#own(authorization).player), token: null }
    const token = randomUUID()
    const player = {
      id: randomUUID(),
      name: null,
      stats: NO_STATS,
      currentGameId: null,
      idleSince: null,
    }
    this.#playerIds.set(`Bearer ${token}`, player.id)
    return { game: this.#begin(player), token }
  }

  guess(
    authorization: string | undefined,
    { gameId, text }: GuessArguments,
  ): Omit<GuessResult, 'guess'> {
    const { game: before, player } = this.#own(authorization)
    assert.equal(gameId, before.id)
    const after = guess(before, parseGuess(text, languageOf(before.list.language)))
    const game =
      after.status === 'IN_PROGRESS' ? this.#keep(after, player) : this.#end(after, player)
    return { outcome: game.guesses.at(-1)?.isHit ? 'HIT' : 'MISS', message: game.message, game }
  }

  #find(playerId: string): Snapshot {
    const found = this.#latest.get(playerId)
    assert(found, 'There is no such player')
    return found
  }

  #own(authorization = ''): Snapshot {
    return this.#find(this.#playerIds.get(authorization) ?? '')
  }

  #begin(player: Player): GameView {
    const origin = { id: randomUUID(), playerId: player.id, startedAt: new Date().toISOString() }
    return this.#keep(newGame({ ...origin, ...TERMS }, pick(list.words, randomInt).entry), player)
  }

  #end(game: Game, player: Player): GameView {
    const stats = countGame(player.stats, game)
    const ending = { at: new Date().toISOString(), totalScore: totalScore(stats) }
    return this.#keep({ ...game, ending }, { ...player, stats })
  }

  #keep(game: Game, player: Player): GameView {
    this.#latest.set(player.id, { game, player })
    const view = viewGame({ game, player })
    this.#onChange?.(view)
    return view
  }
}
