// Subscriptions on a WebSocket at /graphql. graphql-ws runs the protocol; this adds the limits.
import fastifyWebsocket from '@fastify/websocket'
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify'
import { GraphQLError, type GraphQLFormattedError } from 'graphql'
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL, makeServer, type Server } from 'graphql-ws'
import type { ServerOptions, WebSocket } from 'ws'
import { Refusal } from '../../rules/refusal.js'
import type { ContextMaker } from '../context.js'
import { formatFailure } from '../errors.js'
import { checkText } from '../input-limits.js'
import { TRANSPORT_LIMITS } from '../limits.js'
import { reportOperation } from '../reporting.js'
import { readParameters } from '../requests.js'
import type { Admitted, Running, Subscriptions } from '../subscriptions.js'
import { PROTOCOLS, readMessage, resultWriter, writeMessage } from './socket-messages.js'
import type { Incoming, Outgoing } from './socket-messages.js'

const INIT_TIMEOUT_MS = 10_000
const PING_MS = 30_000
const GOODBYE_MS = 500
// graphql-ws's client comes back after this code, but gives up after 1008.
const TRY_AGAIN_LATER = 1013

const OPTIONS: ServerOptions = {
  maxPayload: TRANSPORT_LIMITS.socketMessageBytes,
  // One message a turn. A flood lets other callers in, and graphql-ws is done with each message
  // before the next, so a client need not wait for its `connection_ack`, nor to use an id again.
  allowSynchronousEvents: false,
  handleProtocols: (offered) => PROTOCOLS.find((protocol) => offered.has(protocol)) ?? false,
}

interface Connection {
  readonly socket: WebSocket
  readonly request: FastifyRequest
  subscriptionCount: number
}

function refusalFor({ request }: Connection, error: unknown): GraphQLFormattedError[] {
  const errors = formatFailure(error, request.log)
  reportOperation(request, null, { errors })
  return errors
}

function checkRoom({ subscriptionCount }: Connection): void {
  const limit = TRANSPORT_LIMITS.subscriptionsPerSocket
  if (subscriptionCount < limit) return
  const message = `A socket may have ${limit} subscriptions. Open another.`
  throw new Refusal('TOO_MANY_SUBSCRIPTIONS', message, { limit })
}

/** Results go straight to the socket, since graphql-ws would serialise each again for each watcher. */
function endOf(running: Running): AsyncIterableIterator<never> {
  let end: () => void
  const ended = new Promise<IteratorResult<never>>((resolve, reject) => {
    end = () => resolve({ done: true, value: undefined })
    running.ended.then(end, reject)
  })
  const iterator: AsyncIterableIterator<never> = {
    next: () => ended,
    // At once, so that the id is free for the next message.
    return() {
      running.stop()
      end()
      return ended
    },
    [Symbol.asyncIterator]: () => iterator,
  }
  return iterator
}

function protocolServer(
  subscriptions: Subscriptions,
  contextFor: ContextMaker,
): Server<Connection> {
  return makeServer<{ authorization?: string }, Connection>({
    connectionInitWaitTimeout: INIT_TIMEOUT_MS,

    onSubscribe({ extra: connection, connectionParams }, id, payload) {
      const { socket, request } = connection
      try {
        checkText('id', JSON.parse(id))
        checkRoom(connection)
        // A socket outlives its token, so each subscription has a session of its own.
        const context = contextFor(request, null, connectionParams?.authorization)
        const toMessage = resultWriter(socket.protocol, id)
        const admitted = subscriptions.admit(readParameters(payload), context, (json) =>
          socket.send(toMessage(json), { binary: false }),
        )
        connection.subscriptionCount++
        // graphql-ws keeps the payload to the end, and no allowance counts its memory.
        Object.assign(payload, { query: '', variables: null })
        return admitted
      } catch (error) {
        return [new GraphQLError('Refused', { originalError: error as Error })]
      }
    },

    subscribe: (admitted) => endOf(subscriptions.subscribe(admitted as Admitted)),

    onError: ({ extra }, _, __, [error]) => refusalFor(extra, error?.originalError),

    onComplete({ extra }) {
      extra.subscriptionCount--
    },
  })
}

/** Hands a socket to graphql-ws, which then gets each message that is within the limits. */
function attach(
  server: Server<Connection>,
  connection: Connection,
  countMessage: () => Promise<void>,
): void {
  const { socket, request } = connection
  const send = (message: Outgoing): void => socket.send(writeMessage(socket.protocol, message))
  let pass: (message: unknown) => Promise<void>

  const onClose = server.opened(
    {
      protocol: GRAPHQL_TRANSPORT_WS_PROTOCOL,
      send: (text) => send(JSON.parse(text) as Outgoing),
      // Its own reason quotes the id, and a long one makes ws throw.
      close: (code, reason) =>
        socket.close(
          code,
          code === CloseCode.SubscriberAlreadyExists ? 'That id is in use' : reason,
        ),
      // It takes a parsed message as it is, though its type asks for text.
      onMessage: (listener) => (pass = listener as typeof pass),
    },
    connection,
  )

  function fail(error: unknown): void {
    request.log.error({ err: error }, 'Unexpected error')
    socket.close(CloseCode.InternalServerError)
  }

  async function receive(message: Incoming | undefined): Promise<void> {
    try {
      await countMessage()
      if (socket.readyState !== socket.OPEN) return
      if (message === undefined) {
        const form = 'A message is a JSON object with a known "type" and, if due, an "id"'
        socket.close(CloseCode.BadRequest, form)
      } else if (message.type === 'terminate') socket.close(1000)
      else if (message.type !== 'subscribe') pass(message).catch(fail)
      else pass({ ...message, payload: readParameters(message.payload) }).catch(fail)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (message?.type === 'subscribe')
        send({ type: 'error', id: message.id, payload: refusalFor(connection, error) })
      if (error.code === 'RATE_LIMITED') socket.close(TRY_AGAIN_LATER, error.message)
    }
  }

  // Events wait for the reader, but the answers to its own messages would pile up.
  function dropIfNotReading(): void {
    if (socket.bufferedAmount > TRANSPORT_LIMITS.socketUnreadBytes) socket.terminate()
  }

  socket.once('close', (code) => void onClose(code))
  socket.on('ping', dropIfNotReading)
  socket.on('message', (data: Buffer) => {
    dropIfNotReading()
    receive(readMessage(socket.protocol, data.toString())).catch(fail)
  })
}

/** Comes before Mercurius, whose GET route it shares. */
export async function serveSockets(
  app: FastifyInstance,
  subscriptions: Subscriptions,
  contextFor: ContextMaker,
): Promise<void> {
  const server = protocolServer(subscriptions, contextFor)
  const owingPong = new WeakSet<object>()

  function wsHandler(socket: WebSocket, request: FastifyRequest): void {
    const { allowances, client } = contextFor(request, null)
    try {
      socket.once('close', allowances.holdConnection(client))
      socket.on('pong', () => owingPong.delete(socket))
      const countMessage = (): Promise<void> =>
        allowances.countMessage({ ...client, key: request.id })
      attach(server, { socket, request, subscriptionCount: 0 }, countMessage)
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

  // Node stops timing a connection that asks to upgrade. One that asks before it has read an earlier
  // answer is never upgraded, and would keep that answer for ever. ws clears the timer of the others.
  app.server.on('upgrade', (_, connection) =>
    connection.once('timeout', () => connection.destroy()),
  )

  const pinging = setInterval(() => {
    for (const socket of app.websocketServer.clients) {
      if (owingPong.has(socket)) socket.terminate()
      else socket.ping()
      owingPong.add(socket)
    }
  }, PING_MS).unref()

  await app.register(fastifyWebsocket, {
    options: OPTIONS as object,
    // A bad frame is the client's fault, and ws has already answered it with a close code.
    errorHandler: (error, _, request) => request.log.debug({ err: error }, 'WebSocket error'),
    preClose(done) {
      const sockets = app.websocketServer.clients
      clearInterval(pinging)
      for (const socket of sockets) socket.close(1001, 'The server is stopping')
      // A stalled socket never answers, and would hold the process for 30 s.
      setTimeout(() => sockets.forEach((socket) => socket.terminate()), GOODBYE_MS).unref()
      done()
    },
  })
}
