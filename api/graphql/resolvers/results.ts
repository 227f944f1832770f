import * as guests from '../../play/guests.js'
import * as results from '../../play/results.js'
import type { CallerContext } from '../context.js'
import type { MutationResolvers, QueryResolvers } from '../generated/types.js'

export const resultsQueries = {
  standings: (_, { resultsId }, { services }) => results.getStandings(services, resultsId),

  answers: (_, request, { services }) => results.getAnswers(services, request),

  myAnswers: async (_, request, { services, session }) =>
    results.getOwnAnswers(services, await session.requireCaller(), request),

  async myStanding(_, { wordListId }, { services, session }) {
    const caller = await session.caller()
    return caller && results.getOwnStanding(services, caller, wordListId)
  },

  async myGuests(_, { wordListId = null }, { services, session }) {
    const caller = await session.caller()
    return caller ? guests.getGuests(services, caller, wordListId) : []
  },
} satisfies QueryResolvers<CallerContext>

export const resultsMutations = {
  async createGuest(_, { wordListId, name }, { services, session, allowances, client }) {
    await allowances.countNewPlayer(client)
    return guests.createGuest(services, await session.caller(), wordListId, name)
  },

  adoptGuest: async (_, { token }, { services, session }) => ({
    guestId: await guests.adoptGuest(services, await session.requireCaller(), token),
  }),

  renameOnList: async (_, request, { services, session }) => ({
    standing: await results.renameOnList(services, await session.requireCaller(), request),
  }),

  async removeFromList(_, request, { services, session }) {
    await results.removeFromList(services, await session.requireCaller(), request)
    return { deletedId: request.playerId }
  },
} satisfies MutationResolvers<CallerContext>
