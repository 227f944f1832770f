import * as words from '../../play/practice/words.js'
import type { CallerContext } from '../context.js'
import type {
  MutationResolvers,
  PracticeWordResolvers,
  QueryResolvers,
} from '../generated/types.js'

export const PracticeWord: PracticeWordResolvers = {
  word: ({ entry }) => entry.word,
  spelling: ({ entry }) => entry.spelling ?? entry.word,
  language: ({ list }) => list.language,
  clue: ({ entry }) => entry.clue ?? null,
  definition: ({ entry }) => entry.definition ?? null,
  dueAt: ({ dueAt }) => (dueAt === null ? null : new Date(dueAt).toISOString()),
}

export const practiceQueries = {
  myPractice: async (_, __, { services, session }) =>
    words.getPractice(services, await session.caller()),

  async myPracticeGame(_, __, { services, session }) {
    const caller = await session.caller()
    return caller && words.getPracticeGame(services, caller)
  },

  async myWords(_, __, { services, session }) {
    const caller = await session.caller()
    return caller ? words.getWords(services, caller) : []
  },
} satisfies QueryResolvers<CallerContext>

export const practiceMutations = {
  spellWord: async (_, { gameId, text }, { services, session }) =>
    words.spellWord(services, await session.requireCaller(), gameId, text),

  async dropWord(_, { id }, { services, session }) {
    await words.dropWord(services, await session.requireCaller(), id)
    return { deletedId: id }
  },
} satisfies MutationResolvers<CallerContext>
