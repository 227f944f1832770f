import { once } from 'node:events'
import { get } from 'node:http'
import { promisify } from 'node:util'
import type { Test } from 'tap'
import { WebSocket } from 'ws'
import { socketUrl } from './subscribers.js'
import { until } from './until.js'

export const VERBS = {
  'graphql-transport-ws': { start: 'subscribe', stop: 'complete', next: 'next' },
  'graphql-ws': { start: 'start', stop: 'stop', next: 'data' },
}

export const connectionsOf = ({ server }) => promisify(server.getConnections.bind(server))()

/** Server-sent events with no client library. */
export const streamOf = (url: string, playerId: string, fields: string) => {
  const query = `subscription { gameUpdated(playerId: "${playerId}") { ${fields} } }`
  return get(`${url}/graphql/stream?${new URLSearchParams({ query })}`, { agent: false })
}

/** A WebSocket with no client library, for saying what none would. */
export async function openSocket(
  t: Test,
  url: string,
  protocol = 'graphql-transport-ws',
  headers = {},
) {
  const socket = new WebSocket(socketUrl(url), protocol, { headers })
  const messages = []
  socket.on('message', (data) => messages.push(JSON.parse(String(data))))
  socket.on('error', () => undefined)
  const closed = new Promise((resolve) =>
    socket.once('close', (code, reason) => resolve({ code, reason: String(reason) })),
  )
  t.teardown(() => socket.terminate())
  await once(socket, 'open')

  const send = (message: object) => socket.send(JSON.stringify(message))
  const ofType = (type: string) => messages.filter((message) => message.type === type)
  return {
    socket,
    closed,
    send,
    ofType,
    /** The first error of each `error` message. */
    refusals: () =>
      ofType('error').map(({ payload }) => (protocol === 'graphql-ws' ? payload : payload[0])),
    async initialise() {
      send({ type: 'connection_init' })
      await until(() => ofType('connection_ack').length)
    },
    watchPlayer(id: string, playerId: string, fields = 'id version board') {
      const query = `subscription { gameUpdated(playerId: "${playerId}") { ${fields} } }`
      send({ type: VERBS[protocol].start, id, payload: { query } })
    },
  }
}
