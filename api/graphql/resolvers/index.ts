import { getCurrentGame, getReview } from '../../play/games.js'
import { getListSize, getSharedWords } from '../../play/lists.js'
import { HIDDEN } from '../../rules/board.js'
import { languageOf } from '../../rules/language.js'
import { LIMITS } from '../../rules/limits.js'
import { Refusal } from '../../rules/refusal.js'
import { dailyStreak } from '../../rules/stats.js'
import type { Context } from '../context.js'
import type { Resolvers } from '../generated/types.js'
import { Mutation } from './mutation.js'
import { Query } from './query.js'
import { DateScalar } from './scalars.js'
import { Subscription } from './subscription.js'

function countReview(context: Context): void {
  if (context.reviewsLeft-- > 0) return
  const message = `A request may ask for ${LIMITS.reviewsPerRequest} reviews. Use smaller pages.`
  throw new Refusal('LIMIT_EXCEEDED', message)
}

export const resolvers: Resolvers = {
  Query,
  Mutation,
  Subscription,
  Date: DateScalar,

  Game: {
    slots: ({ board }) =>
      [...board].map((character, index) => {
        const isRevealed = character !== HIDDEN
        return { index, isRevealed, character: isRevealed ? character : null }
      }),

    review: (game, _, context) => getReview(context.world, game, () => countReview(context)),
  },

  Player: {
    currentGame: ({ id }, _, { world }) => getCurrentGame(world, id),
  },

  Stats: {
    dailyStreak: (stats, _, { world }) => dailyStreak(stats, world.now()),
  },

  WordList: {
    alphabet: ({ language }) => languageOf(language).alphabet,
    keys: ({ language }) => languageOf(language).keys,
    size: (list, _, { world }) => getListSize(world, list),
    categories: ({ id }, _, { world }) => world.catalogue.find(id)?.categories ?? [],
  },

  SharedList: {
    words: (list, _, { world }) => getSharedWords(world, list),
  },
}
