// A `Watch` yields the current state, then each change. ../subscriptions.ts turns those into results.
import { Watch } from '../../live/watch.js'
import { followClass } from '../../play/classes/watching.js'
import { findByLinkId } from '../../play/list-links.js'
import { followRoom } from '../../play/rooms/watching.js'
import { findGames, followName } from '../../play/watching.js'
import { followResults, standingsFor, talliesFor } from '../../play/watching-results.js'
import type { ResultsUpdate } from '../../play/watching-results.js'
import { findByResultsId } from '../../store/shared-lists.js'
import type { CallerContext, Context } from '../context.js'
import type {
  SubscriptionProjectorUpdatedArgs,
  SubscriptionResolvers,
  SubscriptionResultsUpdatedArgs,
} from '../generated/types.js'
import { projectBoard, projectStanding } from './projector.js'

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
    async subscribe(_, { resultsId, classId = null }, { services }) {
      const list = await findByResultsId(services.database, resultsId)
      return new Watch(services.feed, followResults(services, list, classId))
    },
    resolve(
      event: ResultsUpdate | Error,
      { classId = null }: SubscriptionResultsUpdatedArgs,
      { services }: Context,
    ) {
      const update = stateOf(event)
      if (classId === null) return { ...update, standings: standingsFor(null, update) }
      return talliesFor(services, classId, update).then((tallies) => ({ ...update, tallies }))
    },
  },

  classUpdated: {
    subscribe: async (_, { id }, { services, session }) =>
      new Watch(services.feed, await followClass(services, await session.requireCaller(), id)),
    resolve,
  },

  projectorUpdated: {
    async subscribe(_, { projectorId, classId = null }, { services }) {
      const list = await findByLinkId(services.database, projectorId, 'projector')
      return new Watch(services.feed, followResults(services, list, classId))
    },
    resolve(event: ResultsUpdate | Error, { classId = null }: SubscriptionProjectorUpdatedArgs) {
      const update = stateOf(event)
      const standings = standingsFor(classId, update).map(projectStanding)
      return { wordList: update.wordList, standings, boards: update.boards.map(projectBoard) }
    },
  },

  roomUpdated: {
    subscribe: (_, { roomId }, { services }) =>
      new Watch(services.feed, followRoom(services, roomId)),
    resolve,
  },
}
