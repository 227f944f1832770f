import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Services } from '../play/services.js'
import { Refusal } from '../rules/refusal.js'
import { dropTurnsOf } from '../turns.js'
import type { Allowances, Client } from './allowances.js'
import { Overrun } from './answers.js'
import { CodeLimits } from './code-limits.js'
import { TRANSPORT_LIMITS } from './limits.js'
import { clientOf, Session, type Site } from './session.js'

/** For one request, or one event of a subscription. It knows nothing of who is looking. */
export interface Context {
  readonly services: Services
  reviewsLeft: number
  /** How many fields have had to wait for their value. */
  reads: number
  readonly overrun: Overrun
}

/** Only the fields at the top of an operation get this. */
export interface CallerContext extends Context {
  readonly request: FastifyRequest
  readonly session: Session
  readonly client: Client
  readonly allowances: Allowances
  readonly codes: CodeLimits
  storedBytes: number
}

export type ContextMaker = (
  request: FastifyRequest,
  reply: FastifyReply | null,
  authorization?: string,
) => CallerContext

export function createContext(services: Services, allowances: Allowances, payer: Client): Context {
  const overrun = new Overrun((bytes) => allowances.holdBytes(payer, bytes))
  return { services, reviewsLeft: TRANSPORT_LIMITS.reviewsPerRequest, reads: 0, overrun }
}

/** Once its result is made. After an error, fields may still wait whose values nobody wants. */
export function endContext(context: Context): void {
  context.overrun.end()
  dropTurnsOf(context)
}

export function contextMaker(site: Site, allowances: Allowances): ContextMaker {
  const codes = new CodeLimits(allowances)
  return (request, reply, authorization) => {
    const client = clientOf(request, site)
    return Object.assign(createContext(site.services, allowances, client), {
      request,
      session: new Session(site, request, reply, authorization),
      client,
      allowances,
      codes,
      storedBytes: 0,
    })
  }
}

export function countReview(context: Context): void {
  const limit = TRANSPORT_LIMITS.reviewsPerRequest
  if (context.reviewsLeft-- > 0) return
  const message = `A request may ask for ${limit} reviews. Use smaller pages.`
  throw new Refusal('TOO_MANY_REVIEWS', message, { limit })
}

/** For what is about to be stored, and whose size is the caller's to choose. */
export async function countStorage(context: CallerContext, value: object): Promise<void> {
  const limit = TRANSPORT_LIMITS.storedBytesPerRequest
  const bytes = Buffer.byteLength(JSON.stringify(value))
  context.storedBytes += bytes
  if (context.storedBytes > limit) {
    const message = `A request may store ${limit} bytes. Send the rest in another.`
    throw new Refusal('REQUEST_STORES_TOO_MUCH', message, { limit })
  }
  await context.allowances.countStoredBytes(context.client, bytes)
}
