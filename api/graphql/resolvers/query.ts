import { networkUrlFor } from '../../http/addresses.js'
import { builtInClues, checkEntries } from '../../play/authoring.js'
import { getGame, getPage, getUnfinishedGame } from '../../play/games.js'
import { getClimbUnderWay, getClimbWords } from '../../play/kinds/climb.js'
import { readDailyList } from '../../play/kinds/daily.js'
import { findByLinkId } from '../../play/list-links.js'
import { findOwnList, getList, readList } from '../../play/lists.js'
import { getCaller, getPlayer } from '../../play/players.js'
import { timestamp } from '../../play/services.js'
import { dateInUtc } from '../../rules/calendar.js'
import { LANGUAGES } from '../../rules/language.js'
import { viewGame } from '../../rules/view.js'
import { findDailyResults } from '../../store/daily-results.js'
import { dailyGamesIn } from '../../store/history.js'
import { sharedListsOf } from '../../store/shared-lists.js'
import type { CallerContext } from '../context.js'
import type { QueryResolvers } from '../generated/types.js'
import { classQueries } from './classes.js'
import { practiceQueries } from './practice.js'
import { resultsQueries } from './results.js'
import { roomQueries } from './rooms.js'

export const Query: Required<QueryResolvers<CallerContext>> = {
  ...resultsQueries,

  ...roomQueries,

  ...classQueries,

  ...practiceQueries,

  async me(_, __, { services, session }) {
    const caller = await session.caller()
    return caller && { ...(await getCaller(services, caller)), isOwn: true }
  },

  player: (_, { id }, { services }) => getPlayer(services, id),

  game: (_, { id }, { services }) => getGame(services, id),

  async myGames(_, { wordListId = null, ...page }, { services, session }) {
    const { playerId } = await session.requireCaller()
    return getPage(services, playerId, wordListId, page)
  },

  async myUnfinishedGame(_, { wordListId = null }, { services, session }) {
    const caller = await session.caller()
    return caller && getUnfinishedGame(services, caller, wordListId)
  },

  async myClimb(_, __, { services, session }) {
    const caller = await session.caller()
    return caller && getClimbUnderWay(services, caller.playerId)
  },

  myClimbWords: async (_, { gameId }, { services, session }) =>
    getClimbWords(services, (await session.requireCaller()).playerId, gameId),

  async myDailyGames(_, { month }, { services, session }) {
    const caller = await session.caller()
    return caller
      ? (await dailyGamesIn(services.database, caller.playerId, month)).map(viewGame)
      : []
  },

  dailyResults(_, { wordListId = null, date }, { services }) {
    const { id } = readDailyList(services, wordListId).label
    return findDailyResults(services.database, id, date ?? dateInUtc(services.now()))
  },

  wordLists: (_, __, { services }) => services.catalogue.lists.map((list) => list.label),

  wordList: (_, { id }, { services }) => getList(services, id),

  mySharedLists: async (_, __, { services, session }) =>
    sharedListsOf(services.database, (await session.requireCaller()).playerId),

  mySharedList: async (_, { id }, { services, session }) =>
    findOwnList(services.database, (await session.requireCaller()).playerId, id),

  listToCopy: (_, { copyId }, { services }) => findByLinkId(services.database, copyId, 'copy'),

  checkEntries: (_, { entries, language }) => checkEntries(entries, language),

  builtInClues: (_, { words, language }, { services }) => builtInClues(services, words, language),

  readList: (_, { text, language, columns }) => readList(text, language, columns),

  server: (_, __, { services, request }) => ({
    now: timestamp(services),
    publicUrl: services.publicUrl,
    networkUrl: networkUrlFor(request),
    defaultAttempts: services.defaultAttempts,
    languages: LANGUAGES,
  }),
}
