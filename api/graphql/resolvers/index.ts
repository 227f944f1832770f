import { GraphQLError, GraphQLScalarType } from 'graphql'
import { getClassName } from '../../play/classes/access.js'
import { getCurrentGame, getReview } from '../../play/games.js'
import { linkIdOf } from '../../play/list-links.js'
import { shownName } from '../../play/names.js'
import { HIDDEN } from '../../rules/puzzle.js'
import { isDate } from '../../rules/calendar.js'
import { isShared } from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import { dailyStreak } from '../../rules/player.js'
import { isAssigned } from '../../store/classes.js'
import { findPlayer } from '../../store/players.js'
import { entriesOf, findSharedList } from '../../store/shared-lists.js'
import { countReview } from '../context.js'
import type { Resolvers, Slot } from '../generated/types.js'
import { Assignment, Class } from './classes.js'
import { Mutation } from './mutation.js'
import { PracticeWord } from './practice.js'
import { Query } from './query.js'
import { Chatter, Room, Round } from './rooms.js'
import { Subscription } from './subscription.js'

const DateScalar = new GraphQLScalarType({
  name: 'Date',
  // Mercurius copies every property over the schema's, the description too.
  description: 'A calendar date, such as `2026-12-25`.',
  parseValue(value): string {
    if (typeof value === 'string' && isDate(value)) return value
    throw new GraphQLError('A Date is a day of the calendar, written like "2026-12-25".')
  },
})

function slots({ board }: { board: string }): Slot[] {
  return [...board].map((character, index) => {
    const isRevealed = character !== HIDDEN
    return { index, isRevealed, character: isRevealed ? character : null }
  })
}

/** Their context has no caller, since one result may go to many watchers. */
const types: Resolvers = {
  Date: DateScalar,

  Game: {
    slots,
    player: ({ player, wordList }) => ({ ...player, language: wordList.language }),
    review: (game, _, context) => getReview(context.services, game, () => countReview(context)),
  },

  Puzzle: { slots },

  Room,
  Round,
  Chatter,

  Class,
  Assignment,

  PracticeWord,

  // These answer only the player themselves.
  PlayerPayload: { player: ({ player }) => ({ ...player, isOwn: true }) },
  TokenPayload: { player: ({ player }) => ({ ...player, isOwn: true }) },

  Player: {
    name: ({ name, isOwn, language }) => (isOwn ? name : shownName(name, language)),
    className: ({ id, isOwn }, _, { services }) => (isOwn ? getClassName(services, id) : null),
    hasSavedLink: async ({ id, isOwn }, _, { services }) =>
      isOwn ? ((await findPlayer(services.database, id))?.hasSavedLink ?? false) : null,
    currentGame: ({ id, isOwn }, _, { services }) => getCurrentGame(services, id, isOwn),
  },

  Stats: {
    bestClimb: ({ bestClimb = 0 }) => bestClimb,
    dailyStreak: (stats, _, { services }) => dailyStreak(stats, services.now()),
  },

  WordList: {
    alphabet: ({ language }) => languageOf(language).alphabet,
    keys: ({ language }) => languageOf(language).keys,
    digraphs: ({ language }) => languageOf(language).digraphs,
    isBuiltIn: ({ id }, _, { services }) => services.catalogue.findBuiltIn(id) !== undefined,
    isAssigned: ({ id }, _, { services }) => isAssigned(services.database, id),
    picture: async (list, _, { services }) =>
      isShared(list) ? ((await findSharedList(services.database, list.id))?.picture ?? null) : null,
    async size(list, _, { services: { database, catalogue } }) {
      const found = isShared(list)
        ? await findSharedList(database, list.id)
        : catalogue.find(list.id)
      return found?.size ?? null
    },
    categories: ({ id }, _, { services }) => services.catalogue.find(id)?.categories ?? [],
  },

  ListToCopy: {
    wordsAndClues: ({ wordList }, _, { services }) => entriesOf(services.database, wordList.id),
  },

  SharedList: {
    projectorId: (list) => linkIdOf(list, 'projector'),
    copyId: (list) => linkIdOf(list, 'copy'),
    wordsAndClues: ({ wordList }, _, { services }) => entriesOf(services.database, wordList.id),
  },
}

export const resolvers = { ...types, Query, Mutation, Subscription }
