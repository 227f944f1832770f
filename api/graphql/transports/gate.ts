import type { FastifyBaseLogger } from 'fastify'
import type { WebSocket } from 'ws'
import { LIMITS } from '../../rules/limits.js'
import { Refusal } from '../../rules/refusal.js'
import { formatFailure } from '../errors.js'
import { RateRefusal } from '../rate-limits.js'
import { isObject, readParameters, type RequestChecker } from '../requests.js'

const INIT_TIMEOUT_MS = 10_000
const MINUTE_MS = 60_000

const VERBS = {
  'graphql-transport-ws': { start: 'subscribe', stop: 'complete', others: ['ping', 'pong'] },
  'graphql-ws': { start: 'start', stop: 'stop', others: ['connection_terminate'] },
}

export const PROTOCOLS = Object.keys(VERBS)

export interface GateSettings {
  readonly checker: RequestChecker
  /** 0 for no limit. */
  readonly messagesPerMinute: number
  readonly log: FastifyBaseLogger
}

function parseMessage(text: string): Record<string, unknown> | undefined {
  try {
    const message: unknown = JSON.parse(text)
    return isObject(message) ? message : undefined
  } catch {
    return undefined
  }
}

/**
 * Reads a socket's messages before Mercurius does, which parses a document before any hook,
 * counts nothing, and leaks a subscription whose id is used twice.
 */
export class Gate {
  readonly #socket: WebSocket
  readonly #settings: GateSettings
  readonly #running = new Set<string>()
  readonly #initTimer: NodeJS.Timeout
  #isInitialised = false
  #minute = { startedAt: 0, messages: 0 }

  constructor(socket: WebSocket, settings: GateSettings) {
    this.#socket = socket
    this.#settings = settings
    this.#initTimer = setTimeout(
      () => socket.close(4408, 'Send connection_init first'),
      INIT_TIMEOUT_MS,
    )
    socket.once('close', () => clearTimeout(this.#initTimer))
  }

  release(id: string): void {
    this.#running.delete(id)
  }

  /** Gives the message to pass on, rebuilt from what was checked, or else answers it. */
  admit(text: string): object | undefined {
    const { type, id, payload } = parseMessage(text) ?? {}
    const verbs =
      VERBS[this.#socket.protocol === 'graphql-ws' ? 'graphql-ws' : 'graphql-transport-ws']
    const overRate = this.#countMessage()
    const hasId = typeof id === 'string' || typeof id === 'number'

    if (overRate) {
      if (type === verbs.start && hasId) this.#refuse(id, overRate)
      this.#socket.close(1008, overRate.message)
    } else if (type === 'connection_init') {
      if (!this.#isInitialised) return this.#initialise(payload)
      this.#socket.close(4429, 'Send connection_init only once')
    } else if (type === verbs.start && hasId) {
      if (!this.#isInitialised) this.#socket.close(4401, 'Send connection_init first')
      else if (this.#running.has(String(id))) this.#socket.close(4409, 'That id is in use')
      else return this.#start(verbs.start, id, payload)
    } else if (type === verbs.stop && hasId) {
      return { type, id }
    } else if (typeof type === 'string' && verbs.others.includes(type)) {
      return { type }
    } else {
      this.#socket.close(
        4400,
        'A message is a JSON object with a known "type" and, if due, an "id"',
      )
    }
    return undefined
  }

  #initialise(payload: unknown): object {
    this.#isInitialised = true
    clearTimeout(this.#initTimer)
    const fields = isObject(payload) && isObject(payload.headers) ? payload.headers : payload
    const { authorization, Authorization } = isObject(fields) ? fields : {}
    const given = authorization ?? Authorization
    return {
      type: 'connection_init',
      payload: typeof given === 'string' ? { authorization: given } : {},
    }
  }

  #start(type: string, id: string | number, payload: unknown): object | undefined {
    try {
      if (this.#running.size >= LIMITS.subscriptionsPerSocket) {
        const limit = `${LIMITS.subscriptionsPerSocket} subscriptions`
        throw new Refusal('LIMIT_EXCEEDED', `A socket may have ${limit}. Open another.`)
      }
      const parameters = this.#settings.checker.checkSubscription(readParameters(payload))
      this.#running.add(String(id))
      return { type, id, payload: parameters }
    } catch (error) {
      this.#refuse(id, error)
      return undefined
    }
  }

  #refuse(id: string | number, error: unknown): void {
    const payload = formatFailure(error, this.#settings.log)
    this.#socket.send(JSON.stringify({ type: 'error', id, payload }))
  }

  #countMessage(): RateRefusal | undefined {
    const { messagesPerMinute } = this.#settings
    const now = Date.now()
    if (now - this.#minute.startedAt >= MINUTE_MS) this.#minute = { startedAt: now, messages: 0 }
    if (messagesPerMinute === 0 || ++this.#minute.messages <= messagesPerMinute) return undefined
    const seconds = Math.ceil((this.#minute.startedAt + MINUTE_MS - now) / 1000)
    return new RateRefusal(`${messagesPerMinute} messages a minute on one socket`, seconds)
  }
}
