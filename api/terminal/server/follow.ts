import { setTimeout as sleep } from 'node:timers/promises'
import { print, type GraphQLFormattedError } from 'graphql'
import { createClient, type Client } from 'graphql-ws'
import { WebSocket } from 'ws'
import { CommandError } from '../command-error.js'
import {
  GameUpdatedDocument,
  type SceneFragment as Game,
  type GameUpdatedSubscription as Update,
  type GameUpdatedSubscriptionVariables as Subject,
} from '../generated/operations.js'
import { asText, ServerRefusal } from './replies.js'

const PATIENCE_MS = 10_000
const LONGEST_WAIT_MS = 3000
const PASSING: unknown[] = ['UNAVAILABLE', 'RATE_LIMITED']

export interface Follower {
  /** Each state once, although the server repeats the current one after a reconnection. */
  readonly onGame: (game: Game) => void
  readonly onLost: () => void
  readonly onBack: () => void
}

class ImpatientSocket extends WebSocket {
  constructor(url: string, protocol: string) {
    super(url, protocol, { handshakeTimeout: PATIENCE_MS })
  }
}

function connect(url: string, onConnected: () => void): Client {
  let pongTimer: NodeJS.Timeout | undefined
  const client = createClient({
    url: `${url.replace(/^http/, 'ws')}/graphql`,
    webSocketImpl: ImpatientSocket,
    jsonMessageReviver: asText,
    // Its own retries cover a lost socket, but not a subscription that is refused for now.
    retryAttempts: 0,
    connectionAckWaitTimeout: PATIENCE_MS,
    keepAlive: PATIENCE_MS,
    on: {
      connected: onConnected,
      // graphql-ws sends pings, but leaves it to us to notice that no pong came.
      ping(isReceived) {
        if (!isReceived) pongTimer = setTimeout(() => client.terminate(), PATIENCE_MS)
      },
      pong: () => clearTimeout(pongTimer),
      closed: () => clearTimeout(pongTimer),
    },
  })
  return client
}

/** Gives true if the subscription has completed, and false if it is worth trying again. */
async function subscribe(
  client: Client,
  variables: Subject,
  onGame: (game: Game) => void,
): Promise<boolean> {
  const query = print(GameUpdatedDocument)
  try {
    for await (const { data, errors } of client.iterate<Update>({ query, variables })) {
      if (errors?.[0]) throw new ServerRefusal(errors[0])
      if (data) onGame(data.gameUpdated)
    }
    return true
  } catch (thrown) {
    const [first] = Array.isArray(thrown) ? (thrown as GraphQLFormattedError[]) : []
    const error = first ? new ServerRefusal(first) : thrown
    if (error instanceof ServerRefusal && !PASSING.includes(error.code)) throw error
    return false
  }
}

/** Follows a game to its end, or a player for ever. Once connected, it outlasts any outage. */
export async function follow(url: string, subject: Subject, follower: Follower): Promise<void> {
  const versions = new Map<string, number>()
  function onGame(game: Game): void {
    if (game.version <= (versions.get(game.id) ?? 0)) return
    versions.set(game.id, game.version)
    follower.onGame(game)
  }

  let state = 'new' as 'new' | 'connected' | 'lost'
  let failures = 0
  const client = connect(url, () => {
    if (state === 'lost') follower.onBack()
    state = 'connected'
    failures = 0
  })

  while (!(await subscribe(client, subject, onGame))) {
    if (state === 'new') {
      throw new CommandError(`Cannot open a WebSocket to ${url}. Does its proxy pass them on?`)
    }
    if (state === 'connected') follower.onLost()
    state = 'lost'
    // The jitter keeps a whole class from knocking at once when the server comes back.
    await sleep(Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2))
  }
}
