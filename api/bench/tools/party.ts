import assert from 'node:assert/strict'
import { once } from 'node:events'
import { print } from 'graphql'
import { WebSocket } from 'ws'
import {
  AdvanceRoomDocument,
  CreateRoomDocument,
  GuessInRoomDocument,
  JoinRoomDocument,
  RoomUpdatedDocument,
  type CreateRoomMutation,
  type GuessInRoomMutation,
  type JoinRoomMutation,
  type RoomFragment,
} from '../../../web/graphql/generated/operations.js'
import { LEADERS } from '../../../web/rooms/room.js'
import type { OptionChanges } from '../../rules/room/options.js'
import { ask, dataOf, headersFor, PATIENCE_MS, post, type Operation } from './client.js'

// The web client's own documents.
const WATCH = print(RoomUpdatedDocument)
const CREATE = print(CreateRoomDocument)
const JOIN = print(JoinRoomDocument)
const GUESS = print(GuessInRoomDocument)
const ADVANCE = print(AdvanceRoomDocument)

type Guessed = GuessInRoomMutation['guessInRoom']

async function newToken(url: string): Promise<string> {
  const query = 'mutation { createPlayer { token } }'
  return (await ask<{ createPlayer: { token: string } }>(url, { query })).createPlayer.token
}

/** A socket that follows a room. */
export class Viewer {
  /** Of events, and of the answers to a phone's guesses. */
  bytes = 0
  #socket: WebSocket | undefined
  /** Left unread until someone asks. */
  #latest: { readonly event: Buffer; readonly at: number } | undefined

  get room(): RoomFragment {
    assert(this.#latest)
    const { payload } = JSON.parse(String(this.#latest.event)) as { payload: object }
    return (dataOf(200, JSON.stringify(payload)) as { roomUpdated: RoomFragment }).roomUpdated
  }

  async watch(url: string, payload: Operation): Promise<this> {
    const socket = (this.#socket = new WebSocket(url, 'graphql-transport-ws'))
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'connection_init' }))
    await once(socket, 'message')
    socket.on('message', (event: Buffer) => {
      this.#latest = { event, at: performance.now() }
      this.bytes += event.length
    })
    socket.send(JSON.stringify({ type: 'subscribe', id: crypto.randomUUID(), payload }))
    await once(socket, 'message')
    return this
  }

  /** Gives the time at which the latest event came, once that is past this step. */
  async passed(step: number): Promise<number> {
    assert(this.#socket && this.#latest)
    while (this.room.step <= step) {
      await once(this.#socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) })
    }
    return this.#latest.at
  }

  close(): void {
    this.#socket?.close()
  }
}

export interface Phone {
  readonly memberId: string
  readonly viewer: Viewer
  guess(roundId: string, text: string): Promise<Guessed>
}

async function join(url: string, roomId: string, name: string): Promise<Phone> {
  const token = await newToken(url)
  const joining = { query: JOIN, variables: { roomId, name } }
  const { member } = (await ask<JoinRoomMutation>(url, joining, token)).joinRoom
  const scope = { memberIds: [member.id], leaders: LEADERS.phone }
  const viewer = await new Viewer().watch(url, { query: WATCH, variables: { roomId, ...scope } })
  return {
    memberId: member.id,
    viewer,
    async guess(roundId, text) {
      const variables = { memberId: member.id, roundId, text, ...scope }
      const guessing = { query: GUESS, variables }
      const { response, body } = await post(url, guessing, headersFor(token))
      viewer.bytes += Buffer.byteLength(body)
      return (dataOf(response.statusCode, body) as { guessInRoom: Guessed }).guessInRoom
    },
  }
}

/** A room in play, with a phone for each member and the host's big screen. */
export interface Party {
  readonly phones: readonly Phone[]
  readonly screen: Viewer
  advance(): Promise<void>
  close(): void
}

export async function startParty(
  url: string,
  size: number,
  options: OptionChanges,
): Promise<Party> {
  const token = await newToken(url)
  const creating = { query: CREATE, variables: { options } }
  const roomId = (await ask<CreateRoomMutation>(url, creating, token)).createRoom.room.id
  const watching = { query: WATCH, variables: { roomId, memberIds: [], leaders: LEADERS.everyone } }
  const screen = await new Viewer().watch(url, watching)
  const phones = await Promise.all(
    Array.from({ length: size }, (_, n) => join(url, roomId, `Player ${n + 1}`)),
  )
  const viewers = [screen, ...phones.map(({ viewer }) => viewer)]

  async function advance(): Promise<void> {
    const { step } = screen.room
    await ask(url, { query: ADVANCE, variables: { roomId, step } }, token)
    await screen.passed(step)
  }
  await advance()
  return { phones, screen, advance, close: () => viewers.forEach((viewer) => viewer.close()) }
}
