// A `Watch` yields the current state, then each change. ../subscriptions.ts turns those into results.
import { Watch } from '../../live/watch.js'
import { project } from '../../play/projector.js'
import { followRoom } from '../../play/rooms/watching.js'
import { findGames, followName } from '../../play/watching.js'
import {
  followForProjector,
  followResults,
  type ResultsUpdate,
} from '../../play/watching-results.js'
import type { CallerContext } from '../context.js'
import type { SubscriptionResolvers } from '../generated/types.js'

/** Only `subscribe` may ask who is calling, since one result goes to many watchers. */
const resolve = <State>(state: State): State => state

export const Subscription: Required<SubscriptionResolvers<CallerContext>> = {
  gameUpdated: {
    subscribe: async (_, request, { services, session }) =>
      new Watch(services.feed, await findGames(services, request, () => session.requireCaller())),
    resolve,
  },

  playerRenamed: {
    subscribe: (_, { playerId }, { services }) =>
      new Watch(services.feed, followName(services, playerId)),
    resolve,
  },

  resultsUpdated: {
    subscribe: async (_, { resultsId }, { services }) =>
      new Watch(services.feed, await followResults(services, resultsId)),
    resolve,
  },

  projectorUpdated: {
    subscribe: async (_, { projectorId }, { services }) =>
      new Watch(services.feed, await followForProjector(services, projectorId)),
    // A watch's last event may be an error.
    resolve: (update: ResultsUpdate | Error) => {
      if (update instanceof Error) throw update
      return project(update)
    },
  },

  roomUpdated: {
    subscribe: (_, { roomId }, { services }) =>
      new Watch(services.feed, followRoom(services, roomId)),
    resolve,
  },
}
