import type { FastifyRequest } from 'fastify'
import type { ExecutionResult } from 'graphql'
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL, makeServer } from 'graphql-ws'
import type { WebSocket } from 'ws'
import { Refusal } from '../../rules/refusal.js'
import type { ContextMaker } from '../context.js'
import { formatFailure } from '../errors.js'
import { TRANSPORT_LIMITS } from '../limits.js'
import { overRate } from '../rate-limits.js'
import { readParameters } from '../requests.js'
import type { CheckedSubscription, Results, SubscriptionExecutor } from '../subscriptions.js'
import { Dialect, type Incoming } from './socket-dialect.js'

export interface SocketSettings {
  readonly executor: SubscriptionExecutor
  readonly contextFor: ContextMaker
  /** 0 for no limit. */
  readonly messagesPerMinute: number
}

const MINUTE_MS = 60_000
const INIT_TIMEOUT_MS = 10_000
// graphql-ws's client comes back after this code, but gives up after 1008.
const TRY_AGAIN_LATER = 1013

/** What graphql-ws is handed with a `subscribe` that has passed our checks. */
interface Admitted {
  readonly subscription: CheckedSubscription
  readonly executor: SubscriptionExecutor
  readonly start: () => Results
}

const server = makeServer({
  connectionInitWaitTimeout: INIT_TIMEOUT_MS,
  onSubscribe(_, __, { extensions }) {
    const { subscription, executor, start } = extensions?.admitted as Admitted
    const { document, operation } = subscription
    return {
      schema: executor.schema,
      document,
      operationName: operation.name?.value,
      rootValue: start,
    }
  },
  subscribe: ({ rootValue }) => (rootValue as () => AsyncIterable<ExecutionResult>)(),
  // Its errors are formatted already.
  onNext: (_, __, ___, ____, result) => result,
})

/** One socket. graphql-ws keeps the protocol's state; this holds the client to the limits. */
export class SocketConnection {
  readonly #socket: WebSocket
  readonly #request: FastifyRequest
  readonly #settings: SocketSettings
  readonly #dialect: Dialect
  /** By id; each settles when graphql-ws has let go of that id. */
  readonly #running = new Map<string, Promise<void>>()
  #pass: (message: object) => Promise<void> = () => Promise.resolve()
  #inLine = Promise.resolve()
  #login: { readonly authorization: string | undefined } | undefined
  #minute = { startedAt: 0, messages: 0 }

  constructor(socket: WebSocket, request: FastifyRequest, settings: SocketSettings) {
    this.#socket = socket
    this.#request = request
    this.#settings = settings
    this.#dialect = new Dialect(socket.protocol)
  }

  listen(): void {
    const socket = this.#socket
    const onClose = server.opened(
      {
        protocol: GRAPHQL_TRANSPORT_WS_PROTOCOL,
        send: (text) => this.#send(text),
        close: (code, reason) => socket.close(code, reason),
        // It takes a parsed message as it is, though its type asks for text.
        onMessage: (pass) => (this.#pass = pass as (message: unknown) => Promise<void>),
      },
      undefined,
    )
    socket.once('close', (code) => void onClose(code))
    socket.on('ping', () => this.#dropIfNotReading())
    socket.on('message', (data: Buffer) => {
      this.#dropIfNotReading()
      // The older protocol's client subscribes without waiting for its `connection_ack`.
      this.#inLine = this.#inLine
        .then(() => this.#receive(this.#dialect.read(data.toString())))
        .catch((error: unknown) => this.#fail(error))
    })
  }

  async #receive(message: Incoming | undefined): Promise<void> {
    const socket = this.#socket
    if (socket.readyState !== socket.OPEN) return
    const refusal = this.#countMessage()

    if (refusal) {
      if (message?.type === 'subscribe') this.#refuse(message.id, refusal)
      socket.close(TRY_AGAIN_LATER, refusal.message)
    } else if (message === undefined) {
      const form = 'A message is a JSON object with a known "type" and, if due, an "id"'
      socket.close(CloseCode.BadRequest, form)
    } else if (message.type === 'connection_init') {
      this.#login = message
      await this.#pass({ type: message.type })
    } else if (message.type === 'subscribe') {
      if (!this.#login) socket.close(CloseCode.Unauthorized, 'Send connection_init first')
      // graphql-ws would put the id in the reason, where a long one makes ws throw.
      else if (this.#running.has(message.id))
        socket.close(CloseCode.SubscriberAlreadyExists, 'That id is in use')
      else this.#subscribe(message.id, message.payload)
    } else if (message.type === 'complete') await this.#complete(message.id)
    else if (message.type === 'terminate') socket.close(1000)
    else void this.#pass(message)
  }

  #subscribe(id: string, sent: unknown): void {
    try {
      const payload = { query: '', extensions: { admitted: this.#admit(sent) } }
      const running = this.#pass({ type: 'subscribe', id, payload })
        .catch((error: unknown) => this.#fail(error))
        .finally(() => this.#running.delete(id))
      this.#running.set(id, running)
    } catch (error) {
      this.#refuse(id, error)
    }
  }

  #admit(sent: unknown): Admitted {
    const limit = TRANSPORT_LIMITS.subscriptionsPerSocket
    if (this.#running.size >= limit) {
      const message = `A socket may have ${limit} subscriptions. Open another.`
      throw new Refusal('TOO_MANY_SUBSCRIPTIONS', message, { limit })
    }
    const { executor, contextFor } = this.#settings
    const subscription = executor.check(readParameters(sent))
    // A socket outlives its token, so each subscription has a session of its own.
    const context = contextFor(this.#request, null, this.#login?.authorization)
    return { subscription, executor, start: () => executor.start(subscription, context) }
  }

  /** Reads on only once the id is free: graphql-ws would end a new subscription that took it early. */
  async #complete(id: string): Promise<void> {
    this.#socket.pause()
    await this.#pass({ type: 'complete', id })
    await this.#running.get(id)
    this.#socket.resume()
  }

  /** Waits only for a reader who is behind, so that their events gather in the watcher's backlog. */
  #send(text: string): Promise<void> | undefined {
    const socket = this.#socket
    const message = this.#dialect.write(text)
    if (socket.bufferedAmount > 0) {
      return new Promise((resolve) => socket.send(message, () => resolve()))
    }
    socket.send(message)
    return undefined
  }

  #refuse(id: string, error: unknown): void {
    const payload = formatFailure(error, this.#request.log)
    void this.#send(JSON.stringify({ type: 'error', id, payload }))
  }

  #fail(error: unknown): void {
    this.#request.log.error({ err: error }, 'Unexpected error')
    this.#socket.close(CloseCode.InternalServerError)
  }

  /** Events wait for the reader, but the answers to its own messages would pile up. */
  #dropIfNotReading(): void {
    if (this.#socket.bufferedAmount > TRANSPORT_LIMITS.socketUnreadBytes) this.#socket.terminate()
  }

  #countMessage(): Refusal | undefined {
    const { messagesPerMinute } = this.#settings
    const now = Date.now()
    if (now - this.#minute.startedAt >= MINUTE_MS) this.#minute = { startedAt: now, messages: 0 }
    if (messagesPerMinute === 0 || ++this.#minute.messages <= messagesPerMinute) return undefined
    return overRate(
      'TOO_MANY_MESSAGES',
      messagesPerMinute,
      this.#minute.startedAt + MINUTE_MS - now,
    )
  }
}
