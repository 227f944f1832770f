// On node:http and ws, because the time that fetch or a GraphQL client takes would blur the server's.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import type { TypedDocumentNode } from '@graphql-typed-document-node/core'
import { print } from 'graphql'
import { WebSocket } from 'ws'

/** The longest wait for anything, which keeps a run bounded. */
const PATIENCE_MS = 60_000

export const patiently = (): { signal: AbortSignal } => ({
  signal: AbortSignal.timeout(PATIENCE_MS),
})

export interface Operation {
  readonly query: string
  readonly variables?: object
}

/** One of the web client's documents, or the text of any other. */
type Document<Data, Variables> = TypedDocumentNode<Data, Variables> | string

const printed = new WeakMap<object, string>()

function textOf<Data, Variables>(document: Document<Data, Variables>): string {
  if (typeof document === 'string') return document
  const source = printed.get(document) ?? print(document)
  printed.set(document, source)
  return source
}

export function dataOf(status: number, body: string): unknown {
  assert.equal(status, 200, body)
  const { data, errors } = JSON.parse(body) as { data: unknown; errors: unknown }
  assert.equal(errors, undefined, body)
  return data
}

/** A subscription on a socket of its own. It leaves its latest event unread until someone asks. */
export class Subscription<Data> {
  readonly socket: WebSocket
  event: Buffer = Buffer.alloc(0)
  arrivedAt = NaN

  constructor(socket: WebSocket) {
    this.socket = socket.on('message', (event: Buffer) => {
      this.event = event
      this.arrivedAt = performance.now()
    })
  }

  get data(): Data {
    const { payload } = JSON.parse(String(this.event)) as {
      payload?: { data?: Data; errors?: unknown }
    }
    assert(payload?.data && !payload.errors, String(this.event))
    return payload.data
  }

  /** Waits until the latest event passes the test, and gives the time at which it arrived. */
  async until(isAwaited: (data: Data) => boolean): Promise<number> {
    while (!isAwaited(this.data)) await once(this.socket, 'message', patiently())
    return this.arrivedAt
  }
}

export class Client {
  readonly url: string
  readonly headers: Record<string, string> = { 'content-type': 'application/json' }
  /** Of all its answers and events. */
  bytes = 0

  constructor(url: string) {
    this.url = url
  }

  /** A client that names its origin and keeps its cookie. */
  static browser(url: string): Client {
    const client = new Client(url)
    client.headers.origin = new URL(url).origin
    return client
  }

  useToken(token: string): void {
    this.headers.authorization = `Bearer ${token}`
  }

  async post(operation: Operation): Promise<{ status: number; body: string }> {
    const sent = request(this.url, { method: 'POST', headers: this.headers, timeout: PATIENCE_MS })
    sent.on('timeout', () => sent.destroy(new Error('No answer'))).end(JSON.stringify(operation))
    const [response] = (await once(sent, 'response')) as [IncomingMessage]
    const cookie = response.headers['set-cookie']?.[0]?.split(';')[0]
    if (cookie && this.headers.origin) this.headers.cookie = cookie
    const body = await text(response)
    this.bytes += Buffer.byteLength(body)
    return { status: response.statusCode ?? NaN, body }
  }

  /** Throws at any error. */
  async ask<Data, Variables extends object = object>(
    document: Document<Data, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Data> {
    const { status, body } = await this.post({ query: textOf(document), variables })
    return dataOf(status, body) as Data
  }

  /** Resolves at the first event. */
  async subscribe<Data, Variables extends object = object>(
    document: Document<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Subscription<Data>> {
    const socket = new WebSocket(this.url, 'graphql-transport-ws', { headers: this.headers })
    await once(socket, 'open', patiently())
    socket.send(JSON.stringify({ type: 'connection_init' }))
    await once(socket, 'message', patiently())

    const subscription = new Subscription<Data>(socket)
    socket.on('message', (event: Buffer) => (this.bytes += event.length))
    const payload = { query: textOf(document), variables }
    socket.send(JSON.stringify({ type: 'subscribe', id: randomUUID(), payload }))
    await once(socket, 'message', patiently())
    assert(subscription.data)
    return subscription
  }
}
