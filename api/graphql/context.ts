import type { FastifyReply, FastifyRequest } from 'fastify'
import type { GraphQLResolveInfo } from 'graphql'
import type { World } from '../play/world.js'
import { LIMITS } from '../rules/limits.js'
import type { GameView } from '../rules/view.js'
import type { RateLimits } from './rate-limits.js'
import { Session, type Site } from './session.js'

export interface Services {
  readonly world: World
  readonly site: Site
  readonly rateLimits: RateLimits
}

export interface Context extends Services {
  readonly request: FastifyRequest
  readonly session: Session
  /** In this request, or in this event of a subscription. */
  reviewsLeft: number
  /** On a WebSocket, Mercurius adds the id of the operation. */
  readonly id?: string | number
  readonly onWatchEnd?: (id: string | number) => void
  onEvent?: (game: GameView, info: GraphQLResolveInfo) => void
}

export function createContext(
  { world, site, rateLimits }: Services,
  request: FastifyRequest,
  reply: FastifyReply | null,
): Context {
  const session = new Session(world, site, request, reply)
  return { world, site, rateLimits, request, session, reviewsLeft: LIMITS.reviewsPerRequest }
}
