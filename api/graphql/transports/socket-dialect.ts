// graphql-ws speaks only the current protocol, and only with ids that are text.
import type { GraphQLFormattedError } from 'graphql'
import { GRAPHQL_TRANSPORT_WS_PROTOCOL, DEPRECATED_GRAPHQL_WS_PROTOCOL } from 'graphql-ws'
import { isObject } from '../requests.js'

export const PROTOCOLS = [GRAPHQL_TRANSPORT_WS_PROTOCOL, DEPRECATED_GRAPHQL_WS_PROTOCOL]

export type Incoming =
  | { readonly type: 'connection_init'; readonly authorization: string | undefined }
  | { readonly type: 'subscribe'; readonly id: string; readonly payload: unknown }
  | { readonly type: 'complete'; readonly id: string }
  | { readonly type: 'ping' | 'pong' | 'terminate' }

interface Outgoing {
  readonly type: string
  readonly id?: string
  readonly payload?: readonly GraphQLFormattedError[]
}

const CURRENT_TYPES = new Map<unknown, Incoming['type']>(
  (['connection_init', 'subscribe', 'complete', 'ping', 'pong'] as const).map((is) => [is, is]),
)
const OLDER_TYPES = new Map<unknown, Incoming['type']>([
  ['connection_init', 'connection_init'],
  ['start', 'subscribe'],
  ['stop', 'complete'],
  ['connection_terminate', 'terminate'],
])

/** Put before the JSON of an id that graphql-ws would refuse. */
const ESCAPE = '\0'

const asSent = (id: string): unknown => (id.startsWith(ESCAPE) ? JSON.parse(id.slice(1)) : id)

function parseObject(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text)
    return isObject(value) ? value : {}
  } catch {
    return {}
  }
}

function authorizationIn(payload: unknown): string | undefined {
  const fields = isObject(payload) && isObject(payload.headers) ? payload.headers : payload
  const { authorization, Authorization } = isObject(fields) ? fields : {}
  const given = authorization ?? Authorization
  return typeof given === 'string' ? given : undefined
}

/** Translates between what one client says and what graphql-ws understands. */
export class Dialect {
  readonly #isOlder: boolean

  constructor(protocol: string) {
    this.#isOlder = protocol === DEPRECATED_GRAPHQL_WS_PROTOCOL
  }

  /** Undefined for what is no message. */
  read(text: string): Incoming | undefined {
    const { type: sentType, id, payload } = parseObject(text)
    const type = (this.#isOlder ? OLDER_TYPES : CURRENT_TYPES).get(sentType)
    if (type === 'connection_init') return { type, authorization: authorizationIn(payload) }
    if (type !== 'subscribe' && type !== 'complete') return type && { type }

    if (typeof id === 'string' && id !== '' && !id.startsWith(ESCAPE)) return { type, id, payload }
    if (typeof id !== 'string' && typeof id !== 'number') return undefined
    return { type, id: ESCAPE + JSON.stringify(id), payload }
  }

  writeResult(id: string, json: string): string {
    const type = this.#isOlder ? 'data' : 'next'
    return `{"id":${JSON.stringify(asSent(id))},"type":"${type}","payload":${json}}`
  }

  /** For the other messages, which are few. */
  write(text: string): string {
    const { type, id, payload } = JSON.parse(text) as Outgoing
    return JSON.stringify({
      type,
      id: id === undefined ? undefined : asSent(id),
      payload: this.#isOlder ? payload?.[0] : payload,
    })
  }
}
