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

export const isLarge = (json: string): boolean => json.length > SMALL_ANSWER_LENGTH

/** A large answer counts against its client until it has been read. */
export function holdAnswer(json: string, hold: Hold): () => void {
  const limit = TRANSPORT_LIMITS.answerBytes
  const bytes = Buffer.byteLength(json)
  if (bytes <= limit) return hold(bytes)
  const message = `The answer is over the limit of ${limit} bytes. Ask for less at once.`
  throw new Refusal('ANSWER_TOO_LARGE', message, { limit })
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
      return inLine(() => handler.call(app, request, reply)).finally(release)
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
