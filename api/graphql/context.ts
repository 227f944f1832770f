import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Services } from '../play/services.js'
import { TRANSPORT_LIMITS } from './limits.js'
import type { RateLimits } from './rate-limits.js'
import { Session, type Site } from './session.js'

/** For one request, or one event of a subscription. It knows nothing of who is looking. */
export interface Context {
  readonly services: Services
  reviewsLeft: number
}

/** Only the fields at the top of an operation get this. */
export interface CallerContext extends Context {
  readonly request: FastifyRequest
  readonly session: Session
  readonly rateLimits: RateLimits
}

export type ContextMaker = (
  request: FastifyRequest,
  reply: FastifyReply | null,
  authorization?: string,
) => CallerContext

export function createContext(services: Services): Context {
  return { services, reviewsLeft: TRANSPORT_LIMITS.reviewsPerRequest }
}

export function contextMaker(site: Site, rateLimits: RateLimits): ContextMaker {
  return (request, reply, authorization) => {
    const session = new Session(site, request, reply, authorization)
    return Object.assign(createContext(site.services), { request, session, rateLimits })
  }
}
