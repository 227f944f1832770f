import type { Versioned } from '../../live/feed.js'
import type { Target } from '../../live/watch.js'
import { followRoom } from '../../play/rooms/watching.js'
import { findGames, followName } from '../../play/watching.js'
import { followResults } from '../../play/watching-results.js'
import type { CallerContext } from '../context.js'
import type {
  SubscriptionGameUpdatedArgs,
  SubscriptionPlayerRenamedArgs,
  SubscriptionResolvers,
  SubscriptionResultsUpdatedArgs,
  SubscriptionRoomUpdatedArgs,
} from '../generated/types.js'

export type FindTarget = (args: never, context: CallerContext) => Promise<Target<Versioned>>

/** What each field follows. The states that come of it are the field's values. */
export const Subscription: Record<keyof SubscriptionResolvers, FindTarget> = {
  gameUpdated: (request: SubscriptionGameUpdatedArgs, { services, session }) =>
    findGames(services, request, () => session.requireCaller()),

  playerRenamed: ({ playerId }: SubscriptionPlayerRenamedArgs, { services }) =>
    Promise.resolve(followName(services, playerId)),
  resultsUpdated: ({ resultsId }: SubscriptionResultsUpdatedArgs, { services }) =>
    followResults(services, resultsId),

  roomUpdated: ({ roomId }: SubscriptionRoomUpdatedArgs, { services }) =>
    Promise.resolve(followRoom(services, roomId)),
}
