// graphql-ws speaks only the current protocol. The older one differs in little but its names.
import {
  DEPRECATED_GRAPHQL_WS_PROTOCOL as OLDER,
  GRAPHQL_TRANSPORT_WS_PROTOCOL as CURRENT,
} from 'graphql-ws'
import { isObject } from '../requests.js'

export const PROTOCOLS = [CURRENT, OLDER]

/** An `id` is the JSON of the one sent, since graphql-ws refuses a number or an empty text. */
export type Incoming =
  | { readonly type: 'connection_init'; readonly payload: { readonly authorization?: string } }
  | { readonly type: 'subscribe'; readonly id: string; readonly payload: unknown }
  | { readonly type: 'complete'; readonly id: string }
  | { readonly type: 'ping' | 'pong' | 'terminate' }

export interface Outgoing {
  readonly type: string
  readonly id?: string
  /** Errors. */
  readonly payload?: readonly unknown[]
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

function parseObject(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text)
    return isObject(value) ? value : {}
  } catch {
    return {}
  }
}

function loginIn(payload: unknown): { authorization?: string } {
  const fields = isObject(payload) && isObject(payload.headers) ? payload.headers : payload
  const { Authorization, authorization = Authorization } = isObject(fields) ? fields : {}
  return typeof authorization === 'string' ? { authorization } : {}
}

/** Undefined for what is no message. Whatever else was sent is left out, as graphql-ws would keep it. */
export function readMessage(protocol: string, text: string): Incoming | undefined {
  const { type: sentType, id, payload } = parseObject(text)
  const type = (protocol === OLDER ? OLDER_TYPES : CURRENT_TYPES).get(sentType)
  if (type === 'connection_init') return { type, payload: loginIn(payload) }
  if (type !== 'subscribe' && type !== 'complete') return type && { type }
  const isId = typeof id === 'string' || typeof id === 'number'
  return isId ? { type, id: JSON.stringify(id), payload } : undefined
}

const RESULT_END = Buffer.from('}')

/** Gives what makes a message of each of one subscription's results. */
export function resultWriter(protocol: string, id: string): (json: Buffer) => Buffer {
  const start = `{"id":${id},"type":"${protocol === OLDER ? 'data' : 'next'}","payload":`
  // Not from Node's shared pool, of which a subscription would keep 8 KB alive.
  const bytes = new TextEncoder().encode(start)
  return (json) => Buffer.concat([bytes, json, RESULT_END])
}

export function writeMessage(protocol: string, { type, id, payload }: Outgoing): string {
  return JSON.stringify({
    type,
    id: id === undefined ? undefined : (JSON.parse(id) as unknown),
    payload: protocol === OLDER ? payload?.[0] : payload,
  })
}
