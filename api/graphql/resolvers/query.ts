import { networkUrlFor } from '../../http/addresses.js'
import { getDailyGame, getGame, getPage } from '../../play/games.js'
import { getList, getListByResultsId, getSharedLists } from '../../play/lists.js'
import { getCaller, getPlayer } from '../../play/players.js'
import { LANGUAGES } from '../../rules/language.js'
import type { QueryResolvers } from '../generated/types.js'

export const Query: Required<QueryResolvers> = {
  async me(_, __, { world, session }) {
    const caller = await session.caller()
    return caller && getCaller(world, caller)
  },

  player: (_, { id }, { world }) => getPlayer(world, id),

  game: (_, { id }, { world }) => getGame(world, id),

  async myGames(_, { wordListId = null, ...page }, { world, session }) {
    const { playerId } = await session.requireCaller()
    return getPage(world, { playerId, listId: wordListId }, page)
  },

  async myDaily(_, { date = null }, { world, session }) {
    const caller = await session.caller()
    return caller && getDailyGame(world, caller, date)
  },

  wordLists: (_, __, { world }) => world.catalogue.lists.map((list) => list.label),

  wordList: (_, { id }, { world }) => getList(world, id),

  mySharedLists: async (_, __, { world, session }) =>
    getSharedLists(world, await session.requireCaller()),

  async results(_, { id, ...page }, { world }) {
    const list = await getListByResultsId(world, id)
    return list && getPage(world, { sharedListId: list.id }, page)
  },

  resultsList: (_, { id }, { world }) => getListByResultsId(world, id),

  server: (_, __, { world, site, request }) => ({
    publicUrl: site.publicUrl,
    networkUrl: networkUrlFor(request),
    defaultAttempts: world.defaultAttempts,
    languages: LANGUAGES,
  }),
}
