import { setTimeout as sleep } from 'node:timers/promises'
import { print, type DocumentNode, type GraphQLFormattedError } from 'graphql'
import { createClient, type Client } from 'graphql-ws'
import { WebSocket } from 'ws'
import { CommandError } from '../command-error.js'
import { asText, ServerRefusal } from './api.js'

const PATIENCE_MS = 10_000
const LONGEST_WAIT_MS = 3000
const PASSING: unknown[] = ['UNAVAILABLE', 'RATE_LIMITED']

export interface Versioned {
  readonly id: string
  readonly version: number
}

/** Its one field gives the states. */
export interface Subscription {
  readonly url: string
  readonly document: DocumentNode
  readonly variables: Record<string, unknown>
}

export interface Follower<State> {
  /** Each state once, although the server repeats the current one after a reconnection. */
  readonly onState: (state: State) => void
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
async function subscribe<State>(
  client: Client,
  { document, variables }: Subscription,
  onState: Follower<State>['onState'],
): Promise<boolean> {
  const query = print(document)
  try {
    for await (const { data, errors } of client.iterate<Record<string, State>>({
      query,
      variables,
    })) {
      if (errors?.[0]) throw new ServerRefusal(errors[0])
      Object.values(data ?? {}).forEach(onState)
    }
    return true
  } catch (thrown) {
    const [first] = Array.isArray(thrown) ? (thrown as GraphQLFormattedError[]) : []
    const error = first ? new ServerRefusal(first) : thrown
    if (error instanceof ServerRefusal && !PASSING.includes(error.code)) throw error
    return false
  }
}

/** Follows a subscription to its end, if it has one. Once connected, it outlasts any outage. */
export async function follow<State extends Versioned>(
  subscription: Subscription,
  follower: Follower<State>,
): Promise<void> {
  const { url } = subscription
  const versions = new Map<string, number>()
  function onState(latest: State): void {
    if (latest.version <= (versions.get(latest.id) ?? 0)) return
    versions.set(latest.id, latest.version)
    follower.onState(latest)
  }

  let state = 'new' as 'new' | 'connected' | 'lost'
  let failures = 0
  const client = connect(url, () => {
    if (state === 'lost') follower.onBack()
    state = 'connected'
    failures = 0
  })

  while (!(await subscribe(client, subscription, onState))) {
    if (state === 'new') {
      throw new CommandError(`Cannot open a WebSocket to ${url}. Does its proxy pass them on?`)
    }
    if (state === 'connected') follower.onLost()
    state = 'lost'
    // The jitter keeps a whole class from knocking at once when the server comes back.
    await sleep(Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2))
  }
}
