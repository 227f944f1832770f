// Bounds the memory that answers take, from the request to the reader.
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify'
import pLimit from 'p-limit'
import { Refusal } from '../rules/refusal.js'
import { turnOf } from '../turns.js'
import { TRANSPORT_LIMITS } from './limits.js'

/** Counts bytes against a client, or refuses. Gives the way to hand them back. */
type Hold = (bytes: number) => () => void

/** A connection has one answer at a time, and the system takes one of this size off our hands. */
const SMALL_ANSWER_LENGTH = 32 * 1024

/** What a request that waits counts as, so that one client cannot make the line long. */
const BYTES_PER_COST = 2

/** A short name with a short value. */
const BYTES_PER_FIELD = 16

export const isLarge = (json: string | Buffer): boolean => json.length > SMALL_ANSWER_LENGTH

function tooLarge(): Refusal {
  const limit = TRANSPORT_LIMITS.answerBytes
  const message = `The answer is over the limit of ${limit} bytes. Ask for less at once.`
  return new Refusal('ANSWER_TOO_LARGE', message, { limit })
}

/** A large answer counts against its client until it has been read. */
export function holdAnswer(json: string | Buffer, hold: Hold): () => void {
  const bytes = Buffer.byteLength(json)
  if (bytes > TRANSPORT_LIMITS.answerBytes) throw tooLarge()
  return hold(bytes)
}

/** What an answer costs beyond its document's measure. It counts against the client while it is made. */
export class Overrun {
  readonly #hold: Hold
  readonly #releases: (() => void)[] = []
  #bytesLeft = TRANSPORT_LIMITS.answerBytes

  constructor(hold: Hold) {
    this.#hold = hold
  }

  add(cost: number): void {
    const bytes = cost * BYTES_PER_FIELD
    this.#bytesLeft -= bytes
    if (this.#bytesLeft < 0) throw tooLarge()
    this.#releases.push(this.#hold(bytes))
  }

  end(): void {
    // After an error, fields that are no longer wanted may still be running.
    this.#bytesLeft = 0
    for (const release of this.#releases.splice(0)) release()
  }
}

/** Node hands pipelined requests over all at once, and then keeps their answers until each is due. */
function awaitEarlierAnswers(_: FastifyRequest, { raw }: FastifyReply, done: () => void): void {
  if (raw.socket) done()
  else raw.once('socket', () => done())
}

/** Comes before the routes that it bounds. */
export function boundAnswers(
  app: FastifyInstance,
  holdFor: (request: FastifyRequest) => Hold,
): void {
  // An answer's size is not known until it is made, so only a few that may be large are made at once.
  const inLine = pLimit(TRANSPORT_LIMITS.costlyAtOnce)

  app.addHook('onRequest', awaitEarlierAnswers)

  app.addHook('onRoute', (route: RouteOptions) => {
    const { handler } = route
    route.handler = (request, reply) => {
      const cost = request.checked?.cost ?? 0
      if (cost <= TRANSPORT_LIMITS.subscriptionCost) return handler.call(app, request, reply)
      const bodyBytes = Number(request.headers['content-length'] ?? 0)
      const release = holdFor(request)(bodyBytes + cost * BYTES_PER_COST)
      // Node ends a silent connection unless someone listens, and this silence is ours.
      const stay = (): void => undefined
      reply.raw.on('timeout', stay)
      return inLine(() => handler.call(app, request, reply))
        .finally(() => reply.raw.off('timeout', stay))
        .finally(release)
    }
  })

  app.addHook('onSend', (request, { raw }, answer, done) => {
    if (typeof answer !== 'string' || !isLarge(answer) || raw.closed) {
      done(null, answer)
      return
    }
    raw.once('close', holdAnswer(answer, holdFor(request)))
    // Node would copy the string once more, in the turn that has just serialised it.
    void turnOf(request, () => done(null, Buffer.from(answer)))
  })
}
