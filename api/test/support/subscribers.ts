// Each protocol's own client library, behind one face.
import { createClient as createSseClient } from 'graphql-sse'
import { createClient as createWsClient } from 'graphql-ws'
import { SubscriptionClient } from 'subscriptions-transport-ws'
import type { Test } from 'tap'
import { WebSocket } from 'ws'
import { GAME } from './client.js'
import { until } from './until.js'

const WATCH = `subscription ($gameId: ID, $playerId: ID, $resultsId: ID, $all: Boolean) {
  gameUpdated(gameId: $gameId, playerId: $playerId, resultsId: $resultsId, all: $all) { ${GAME} }
}`

export interface Credentials {
  token?: string
  headers?: Record<string, string>
}

export const socketUrl = (url: string) => `${url.replace('http', 'ws')}/graphql`

const bearer = (token?: string) => (token ? { authorization: `Bearer ${token}` } : {})

const socketSending = (headers = {}) =>
  class extends WebSocket {
    constructor(url: string, protocol: string) {
      super(url, protocol, { headers })
    }
  }

const CLIENTS = {
  'graphql-transport-ws': (url: string, { token, headers }: Credentials) =>
    createWsClient({
      url: socketUrl(url),
      webSocketImpl: socketSending(headers),
      connectionParams: bearer(token),
      retryAttempts: 0,
      lazyCloseTimeout: 60_000,
    }),

  'graphql-ws'(url: string, { token, headers }: Credentials) {
    const options = { connectionParams: bearer(token) }
    const client = new SubscriptionClient(socketUrl(url), options, socketSending(headers))
    return {
      subscribe: (payload, sink) => client.request(payload).subscribe(sink).unsubscribe,
      dispose: () => client.close(),
    }
  },

  'server-sent events': (url: string, { token, headers }: Credentials) =>
    createSseClient({
      url: `${url}/graphql/stream`,
      headers: { ...headers, ...bearer(token) },
      retryAttempts: 0,
    }),
}

export const PROTOCOLS = Object.keys(CLIENTS)

/** A connection that lasts until the test ends. It never reconnects. */
export function connect(t: Test, url: string, protocol = PROTOCOLS[0], given: Credentials = {}) {
  const client = CLIENTS[protocol](url, given)
  t.teardown(() => Promise.resolve(client.dispose()).catch(() => undefined))

  return function watch(variables: object = {}, query = WATCH) {
    const games = []
    const errors = []
    let hasEnded = false
    const stop = client.subscribe(
      { query, variables },
      {
        next({ data, errors: refusals = [] }) {
          if (data) games.push(data.gameUpdated ?? data.roomUpdated)
          errors.push(...refusals)
        },
        error(error) {
          errors.push(...[error].flat())
          hasEnded = true
        },
        complete: () => (hasEnded = true),
      },
    )
    return {
      games,
      errors,
      stop,
      /** Waits for this many events, and gives them. */
      received: (count: number) => until(() => games.length >= count && games),
      ended: () => until(() => hasEnded),
      /** Waits for the end, and gives the error that caused it. */
      async refusal() {
        await until(() => hasEnded)
        return { code: errors[0]?.extensions?.code, message: errors[0]?.message }
      },
    }
  }
}
