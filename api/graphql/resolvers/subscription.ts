import type { GraphQLResolveInfo } from 'graphql'
import { Watch, type WatchEvent } from '../../live/watch.js'
import { findTarget } from '../../play/watching.js'
import { LIMITS } from '../../rules/limits.js'
import type { Context } from '../context.js'
import type { SubscriptionResolvers } from '../generated/types.js'

export const Subscription: Required<SubscriptionResolvers> = {
  gameUpdated: {
    // It neither waits nor throws: Mercurius would miss a "stop" meanwhile, or leave an error unmasked.
    subscribe(_, request, { world, session, id, onWatchEnd }) {
      const target = findTarget(world, request, () => session.requireCaller())
      return new Watch(world.feed, target, () => id !== undefined && onWatchEnd?.(id))
    },

    resolve(event: WatchEvent, _: unknown, context: Context, info: GraphQLResolveInfo) {
      if (event instanceof Error) throw event
      context.reviewsLeft = LIMITS.reviewsPerRequest
      context.onEvent?.(event, info)
      return event
    },
  },
}
