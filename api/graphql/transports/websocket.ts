// Accepts WebSockets at /graphql, keeps them alive, and closes them when the server stops.
import fastifyWebsocket from '@fastify/websocket'
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify'
import type { ServerOptions, WebSocket } from 'ws'
import { Refusal } from '../../rules/refusal.js'
import type { ContextMaker } from '../context.js'
import { TRANSPORT_LIMITS } from '../limits.js'
import type { SubscriptionExecutor } from '../subscriptions.js'
import { SocketConnection, TRY_AGAIN_LATER } from './socket-connection.js'
import { PROTOCOLS } from './socket-dialect.js'

const PING_MS = 30_000
const GOODBYE_MS = 500

const OPTIONS: ServerOptions = {
  maxPayload: TRANSPORT_LIMITS.socketMessageBytes,
  // One message a turn, so that a flood of them lets other callers in between.
  allowSynchronousEvents: false,
  handleProtocols: (offered) => PROTOCOLS.find((protocol) => offered.has(protocol)) ?? false,
}

// The plugin has the CommonJS types of ws, which differ from these in name only.
type Sockets = FastifyInstance['websocketServer']['clients']

const owingPong = new WeakSet<object>()

function dropSilentSockets(sockets: Sockets): void {
  for (const socket of sockets) {
    if (owingPong.has(socket)) socket.terminate()
    else socket.ping()
    owingPong.add(socket)
  }
}

/** Comes before Mercurius, whose GET route it shares. */
export async function serveSockets(
  app: FastifyInstance,
  executor: SubscriptionExecutor,
  contextFor: ContextMaker,
  messagesPerMinute: number,
): Promise<void> {
  function wsHandler(socket: WebSocket, request: FastifyRequest): void {
    const { allowances, client } = contextFor(request, null)
    try {
      socket.once('close', allowances.holdConnection(client))
      socket.on('pong', () => owingPong.delete(socket))
      new SocketConnection(socket, request, { executor, contextFor, messagesPerMinute }).listen()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      // A browser is not told why an upgrade was refused, but it is told why a socket closed.
      socket.close(TRY_AGAIN_LATER, error.message)
    }
  }
  // Mercurius drops a `wsHandler` among its route options, and the plugin's hook must find one.
  app.addHook('onRoute', (route: RouteOptions) => {
    if (route.url === '/graphql' && route.method === 'GET') Object.assign(route, { wsHandler })
  })

  const sockets = (): Sockets => app.websocketServer.clients
  const pinging = setInterval(() => dropSilentSockets(sockets()), PING_MS).unref()

  await app.register(fastifyWebsocket, {
    options: OPTIONS as object,
    // A bad frame is the client's fault, and ws has already answered it with a close code.
    errorHandler: (error, _, request) => request.log.debug({ err: error }, 'WebSocket error'),
    preClose(done) {
      clearInterval(pinging)
      for (const socket of sockets()) socket.close(1001, 'The server is stopping')
      // A stalled socket never answers, and would hold the process for 30 s.
      setTimeout(() => sockets().forEach((socket) => socket.terminate()), GOODBYE_MS).unref()
      done()
    },
  })
}
