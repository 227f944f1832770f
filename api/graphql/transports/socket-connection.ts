import type { FastifyRequest } from 'fastify'
import type { ExecutionArgs, ExecutionResult } from 'graphql'
import { CloseCode, GRAPHQL_TRANSPORT_WS_PROTOCOL, makeServer } from 'graphql-ws'
import type { WebSocket } from 'ws'
import { Refusal } from '../../rules/refusal.js'
import { overRate } from '../allowances.js'
import type { ContextMaker } from '../context.js'
import { formatFailure } from '../errors.js'
import { TRANSPORT_LIMITS } from '../limits.js'
import { checkText } from '../input-limits.js'
import { reportOperation } from '../reporting.js'
import { readParameters } from '../requests.js'
import type { Results, SubscriptionExecutor } from '../subscriptions.js'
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
export const TRY_AGAIN_LATER = 1013
const DONE = { done: true, value: undefined } as const

/** It is handed each subscription ready-made, since ours are checked and started as on any transport. */
const server = makeServer({
  connectionInitWaitTimeout: INIT_TIMEOUT_MS,
  onSubscribe: (_, __, { extensions }) => extensions?.started as ExecutionArgs,
  subscribe: ({ rootValue }) => rootValue as AsyncIterable<ExecutionResult>,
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
      const payload = { query: '', extensions: { started: this.#start(id, sent) } }
      const running = this.#pass({ type: 'subscribe', id, payload })
        .catch((error: unknown) => this.#fail(error))
        .finally(() => this.#running.delete(id))
      this.#running.set(id, running)
    } catch (error) {
      this.#refuse(id, error)
    }
  }

  #start(id: string, sent: unknown): ExecutionArgs {
    checkText('id', id)
    const limit = TRANSPORT_LIMITS.subscriptionsPerSocket
    if (this.#running.size >= limit) {
      const message = `A socket may have ${limit} subscriptions. Open another.`
      throw new Refusal('TOO_MANY_SUBSCRIPTIONS', message, { limit })
    }
    const { executor, contextFor } = this.#settings
    const subscription = executor.check(readParameters(sent))
    // A socket outlives its token, so each subscription has a session of its own.
    const context = contextFor(this.#request, null, this.#login?.authorization)
    return {
      schema: executor.schema,
      document: subscription.document,
      operationName: subscription.operation.name?.value,
      rootValue: this.#sendAll(id, executor.start(subscription, context)),
    }
  }

  /** graphql-ws would serialise a shared result for each watcher, so it hears only of the end. */
  #sendAll(id: string, results: Results): AsyncIterable<unknown> {
    const send = (json: string): void => this.#socket.send(this.#dialect.writeResult(id, json))
    const ending: AsyncIterableIterator<unknown> = {
      next: () => results.sendEach(send).then(() => DONE),
      return() {
        results.stop()
        return Promise.resolve(DONE)
      },
      [Symbol.asyncIterator]: () => ending,
    }
    return ending
  }

  /** Reads on only once the id is free: graphql-ws would end a new subscription that took it early. */
  async #complete(id: string): Promise<void> {
    this.#socket.pause()
    await this.#pass({ type: 'complete', id })
    await this.#running.get(id)
    this.#socket.resume()
  }

  #send(text: string): void {
    this.#socket.send(this.#dialect.write(text))
  }

  #refuse(id: string, error: unknown): void {
    const payload = formatFailure(error, this.#request.log)
    reportOperation(this.#request, null, { errors: payload })
    this.#send(JSON.stringify({ type: 'error', id, payload }))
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
      'socket',
      messagesPerMinute,
      this.#minute.startedAt + MINUTE_MS - now,
    )
  }
}
