import assert from 'node:assert/strict'
import { once } from 'node:events'
import { print } from 'graphql'
import { WebSocket } from 'ws'
import {
  GameUpdatedDocument,
  GuessDocument,
  StartGameDocument,
  type GameUpdatedSubscription,
  type GuessMutation,
  type StartGameMutation,
} from '../../../web/graphql/generated/operations.js'
import { LETTERS } from './bot.js'
import { dataOf, PATIENCE_MS, post } from './client.js'

const START = print(StartGameDocument)
const GUESS = print(GuessDocument)
const WATCH = print(GameUpdatedDocument)

type Game = GameUpdatedSubscription['gameUpdated']

/** What one guess brought back. */
export interface Traffic {
  readonly bytes: number
  readonly messages: number
}

/** Plays as the web client does: with its documents, a cookie and a socket. */
export class Browser {
  readonly #url: string
  readonly #headers: Record<string, string>
  #socket: WebSocket | undefined
  #game: Game | undefined
  #announced: Game | undefined
  #traffic = { bytes: 0, messages: 0 }

  constructor(url: string) {
    this.#url = url
    this.#headers = { 'content-type': 'application/json', origin: new URL(url).origin }
  }

  get isPlaying(): boolean {
    return this.#game?.status === 'IN_PROGRESS'
  }

  async start(): Promise<this> {
    const { game } = (await this.#post<StartGameMutation>(START, { options: {} })).startGame
    this.#socket ??= await this.#watch(game.player.id)
    await this.#accept(game)
    return this
  }

  async guess(): Promise<Traffic> {
    const before = this.#game
    assert(before, 'No game has been started')
    this.#traffic = { bytes: 0, messages: 0 }
    const variables = { gameId: before.id, text: LETTERS.charAt(before.guesses.length) }
    const { game } = (await this.#post<GuessMutation>(GUESS, variables)).guess
    assert.equal(game.version, before.version + 1)
    await this.#accept({ ...before, ...game })
    return { ...this.#traffic }
  }

  close(): void {
    this.#socket?.close()
  }

  /** Waits until the socket has brought the same state. */
  async #accept(game: Game): Promise<void> {
    assert(this.#socket)
    while (this.#announced?.id !== game.id || this.#announced.version < game.version) {
      await once(this.#socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) })
    }
    assert.equal(this.#announced.attemptsLeft, game.attemptsLeft)
    this.#game = this.#announced
  }

  async #post<Data>(query: string, variables: object): Promise<Data> {
    const { response, body } = await post(this.#url, { query, variables }, this.#headers)
    const cookie = response.headers['set-cookie']?.[0]?.split(';')[0]
    if (cookie !== undefined) this.#headers.cookie = cookie
    this.#count(body)
    return dataOf(response.statusCode, body) as Data
  }

  async #watch(playerId: string): Promise<WebSocket> {
    const socket = new WebSocket(this.#url, 'graphql-transport-ws', { headers: this.#headers })
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'connection_init' }))
    await once(socket, 'message')
    socket.on('message', (data: Buffer) => {
      this.#count(data)
      const { payload } = JSON.parse(String(data)) as { payload: { data: GameUpdatedSubscription } }
      this.#announced = payload.data.gameUpdated
    })
    const payload = { query: WATCH, variables: { playerId } }
    socket.send(JSON.stringify({ type: 'subscribe', id: crypto.randomUUID(), payload }))
    return socket
  }

  #count(message: string | Buffer): void {
    this.#traffic.bytes += Buffer.byteLength(message)
    this.#traffic.messages++
  }
}
