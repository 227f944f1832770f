import fastifyWebsocket from '@fastify/websocket'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { MercuriusCommonOptions } from 'mercurius'
import { WebSocket, type ServerOptions } from 'ws'
import { LIMITS } from '../../rules/limits.js'
import { createContext, type Context, type Services } from '../context.js'
import type { RequestChecker } from '../requests.js'
import { Gate, PROTOCOLS } from './gate.js'

const PING_MS = 30_000
const GOODBYE_MS = 500

// The plugin has the CommonJS types of ws, which differ from these in name only.
type Sockets = FastifyInstance['websocketServer']['clients']

const gates = new WeakMap<WebSocket, Gate>()
const owingPong = new WeakSet<object>()

/** Mercurius listens to the socket itself, so this is the one place to come before it. */
class GatedSocket extends WebSocket {
  override emit(event: string | symbol, ...details: unknown[]): boolean {
    // Events wait for the reader, but the answers to its own messages and pings would pile up.
    const isAsking = event === 'message' || event === 'ping'
    if (isAsking && this.bufferedAmount > LIMITS.socketUnreadBytes) this.terminate()
    if (event !== 'message') return super.emit(event, ...details)

    const gate = this.readyState === WebSocket.OPEN ? gates.get(this) : undefined
    const admitted = gate?.admit(String(details[0]))
    return admitted ? super.emit(event, JSON.stringify(admitted), false) : false
  }
}

/** Mercurius's own keep-alive never looks for an answer. */
function dropSilentSockets(sockets: Sockets): void {
  for (const socket of sockets) {
    if (owingPong.has(socket)) socket.terminate()
    else socket.ping()
    owingPong.add(socket)
  }
}

/** Comes before Mercurius, which would register the plugin with limits of its own. */
export async function acceptSockets(
  app: FastifyInstance,
  checker: RequestChecker,
  { rateLimits }: Services,
): Promise<void> {
  const options: ServerOptions<typeof GatedSocket> = {
    WebSocket: GatedSocket,
    maxPayload: LIMITS.socketMessageBytes,
    // One message a turn, so that a subscription has started before its "stop" is read.
    allowSynchronousEvents: false,
    handleProtocols: (offered) => PROTOCOLS.find((protocol) => offered.has(protocol)) ?? false,
  }
  const sockets = (): Sockets => app.websocketServer.clients
  const pinging = setInterval(() => dropSilentSockets(sockets()), PING_MS).unref()

  await app.register(fastifyWebsocket, {
    options: options as object,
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

  const settings = { checker, messagesPerMinute: rateLimits.perMinute, log: app.log }
  app.websocketServer.on('connection', (socket: WebSocket) => {
    gates.set(socket, new Gate(socket, settings))
    socket.on('pong', () => owingPong.delete(socket))
  })
}

export function subscriptionOptions(services: Services): MercuriusCommonOptions['subscription'] {
  return {
    wsDefaultSubprotocol: 'graphql-transport-ws',
    context: (socket: WebSocket, request: FastifyRequest): Context => ({
      ...createContext(services, request, null),
      onWatchEnd: (id) => gates.get(socket)?.release(String(id)),
    }),
  }
}
