// A `Watch` yields the current state, then each change. ../subscriptions.ts turns those into results.
import { Watch } from '../../live/watch.js'
import { followClass } from '../../play/classes/watching.js'
import { project } from '../../play/projector.js'
import { followRoom } from '../../play/rooms/watching.js'
import { findGames, followName } from '../../play/watching.js'
import {
  followForProjector,
  followResults,
  namedFor,
  resultsOfClass,
  type ResultsUpdate,
} from '../../play/watching-results.js'
import type { CallerContext, Context } from '../context.js'
import type {
  SubscriptionProjectorUpdatedArgs,
  SubscriptionResolvers,
  SubscriptionResultsUpdatedArgs,
} from '../generated/types.js'

/** Only `subscribe` may ask who is calling, since one result goes to many watchers. */
const resolve = <State>(state: State): State => state

/** A watch's last event may be an error. */
function stateOf<State>(event: State | Error): State {
  if (event instanceof Error) throw event
  return event
}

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
    subscribe: async (_, { resultsId, classId = null }, { services }) =>
      new Watch(services.feed, await followResults(services, resultsId, classId)),
    resolve: (
      event: ResultsUpdate | Error,
      { resultsId, classId = null }: SubscriptionResultsUpdatedArgs,
      { services }: Context,
    ) => {
      const update = namedFor(classId, stateOf(event))
      return classId === null ? update : resultsOfClass(services, update, { resultsId, classId })
    },
  },

  classUpdated: {
    subscribe: async (_, { id }, { services, session }) =>
      new Watch(services.feed, await followClass(services, await session.requireCaller(), id)),
    resolve,
  },

  projectorUpdated: {
    subscribe: async (_, { projectorId, classId = null }, { services }) =>
      new Watch(services.feed, await followForProjector(services, projectorId, classId)),
    resolve: (event: ResultsUpdate | Error, { classId = null }: SubscriptionProjectorUpdatedArgs) =>
      project(namedFor(classId, stateOf(event))),
  },

  roomUpdated: {
    subscribe: (_, { roomId }, { services }) =>
      new Watch(services.feed, followRoom(services, roomId)),
    resolve,
  },
}
