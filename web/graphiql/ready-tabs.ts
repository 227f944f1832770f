// Gives the ready tabs what they need, so that each runs as it is, in any order.
import type { Transport, TransportRequest, TransportResponse } from '@graphiql/toolkit'
import { CREATE_ROOM, GUESS } from './tabs.js'

type Headers = TransportRequest['headers']

interface Games {
  me: { currentGame: { status: string } | null } | null
  myUnfinishedGame: { id: string } | null
}

interface NewRoom {
  createRoom?: { room?: { id?: string } }
}

const GAMES = '{ me { currentGame { status } } myUnfinishedGame { id } }'

const dataOf = ({ body }: TransportResponse): unknown => (body as { data?: unknown }).data

/** Without incremental delivery, only a subscription gives a stream. */
const send = (transport: Transport, request: TransportRequest): Promise<TransportResponse> =>
  transport.send(request) as Promise<TransportResponse>

/** Makes sure that the player has a current game: any, or one that `takesGuesses`. */
export async function ensureGame(
  transport: Transport,
  { takesGuesses = false, headers }: { takesGuesses?: boolean; headers?: Headers } = {},
): Promise<void> {
  const games = dataOf(await send(transport, { query: GAMES, headers })) as Games | undefined
  // With no data at all there may be a game, and starting another would forfeit it.
  if (!games) return
  const status = games.me?.currentGame?.status
  if (takesGuesses ? status === 'IN_PROGRESS' : status) return
  const waiting = games.myUnfinishedGame
  const field = waiting ? `resumeGame(id: "${waiting.id}")` : 'startGame'
  await send(transport, { query: `mutation { ${field} { game { id } } }`, headers })
}

/** Once Guess has been edited it is sent as it is, and gets the API's own refusals. */
export function withReadyTabs(transport: Transport): Transport {
  let roomId: string | undefined

  async function createRoom(request: TransportRequest): Promise<TransportResponse> {
    const response = await send(transport, request)
    roomId = (dataOf(response) as NewRoom | undefined)?.createRoom?.room?.id ?? roomId
    return response
  }

  async function guess(request: TransportRequest): Promise<TransportResponse> {
    await ensureGame(transport, { takesGuesses: true, headers: request.headers })
    return send(transport, request)
  }

  // Not a generator, which could not be stopped while it waits for an event.
  function watchRoom(request: TransportRequest): AsyncIterableIterator<TransportResponse> {
    const events = (async () => {
      if (!roomId) await createRoom({ query: CREATE_ROOM, headers: request.headers })
      const variables = { roomId }
      return transport.send({ ...request, variables }) as AsyncGenerator<TransportResponse>
    })()
    return {
      next: async () => (await events).next(),
      return: async () => (await events).return(undefined),
      [Symbol.asyncIterator]() {
        return this
      },
    }
  }

  return {
    ...transport,
    send(request) {
      const { query, variables, operationName } = request
      if (query === GUESS) return guess(request)
      if (operationName === 'CreateRoom') return createRoom(request)
      if (operationName === 'WatchRoom' && query.includes('$roomId') && !variables?.roomId)
        return watchRoom(request)
      return transport.send(request)
    },
  }
}
