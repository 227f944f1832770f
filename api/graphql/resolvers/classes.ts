import { findOwnClass } from '../../play/classes/access.js'
import * as assignments from '../../play/classes/assignments.js'
import * as cards from '../../play/classes/cards.js'
import * as register from '../../play/classes/register.js'
import { getMissedWords } from '../../play/classes/words.js'
import { readCode } from '../../play/codes.js'
import { assignmentsOf, classesOf } from '../../store/classes.js'
import { findCardHolder, pupilsOf, wardsUnder } from '../../store/wards.js'
import type { CallerContext } from '../context.js'
import type {
  AssignmentResolvers,
  ClassResolvers,
  MutationResolvers,
  QueryResolvers,
} from '../generated/types.js'
import { welcoming } from './welcoming.js'

/** Every way to a class checks that it is the caller's. */
export const Class: ClassResolvers = {
  pupils: ({ id }, _, { services }) => pupilsOf(services.database, id),
  pupilCount: async ({ id }, _, { services }) => (await wardsUnder(services.database, id)).length,
  assignments: ({ id }, _, { services }) => assignmentsOf(services.database, id),
}

export const Assignment: AssignmentResolvers = {
  wordList: ({ list }) => list.wordList,
  resultsId: ({ list }) => list.resultsId,
  standings: (assignment, _, { services }) => assignments.getClassStandings(services, assignment),
}

const countPupils =
  ({ allowances, client }: CallerContext) =>
  (count: number): Promise<void> =>
    allowances.countNewPlayer(client, count)

export const classQueries = {
  async myClasses(_, __, { services, session }) {
    const caller = await session.caller()
    return caller ? classesOf(services.database, caller.playerId) : []
  },

  async myClass(_, { id }, { services: { database }, session, codes, client }) {
    const found = await findOwnClass(database, await session.requireCaller(), id)
    for (const pupil of await pupilsOf(database, id)) {
      codes.remember(client, pupil.card, pupil.id)
    }
    return found
  },

  async myAssignments(_, __, { services, session }) {
    const caller = await session.caller()
    return caller ? assignments.getOwnAssignments(services, caller) : []
  },

  missedWords: async (_, request, { services, session }) =>
    getMissedWords(services, await session.requireCaller(), request),
} satisfies QueryResolvers<CallerContext>

export const classMutations = {
  createClass: (_, { pupils: names, ...request }, context) =>
    welcoming(context, (caller) =>
      register.createClass(context.services, caller, { ...request, names }, countPupils(context)),
    ),

  renameClass: async (_, { id, name }, { services, session }) => ({
    class: await register.renameClass(services, await session.requireCaller(), id, name),
  }),

  async deleteClass(_, { id }, { services, session }) {
    await register.deleteClass(services, await session.requireCaller(), id)
    return { deletedId: id }
  },

  async addPupils(_, request, context) {
    const caller = await context.session.requireCaller()
    return {
      class: await register.addPupils(context.services, caller, request, countPupils(context)),
    }
  },

  renamePupil: async (_, { pupilId, name }, { services, session }) => ({
    class: await register.renamePupil(services, await session.requireCaller(), pupilId, name),
  }),

  removePupil: async (_, { pupilId }, { services, session }) => ({
    class: await register.removePupil(services, await session.requireCaller(), pupilId),
  }),

  async replaceCard(_, { pupilId, card = null }, { services, session }) {
    const seen = card && (readCode(card, cards.CARD_DIGITS) ?? card)
    return {
      class: await cards.replaceCard(services, await session.requireCaller(), pupilId, seen),
    }
  },

  assignList: async (_, request, { services, session }) => ({
    class: await assignments.assignList(services, await session.requireCaller(), request),
  }),

  unassignList: async (_, request, { services, session }) => ({
    class: await assignments.unassignList(services, await session.requireCaller(), request),
  }),

  async signInPupil(_, args, { services, session, codes, client }) {
    const card = readCode(args.card, cards.CARD_DIGITS)
    if (card === null) throw cards.unknownCard()
    const holder = await codes.lookUp(client, card, async () => {
      const id = await findCardHolder(services.database, card)
      return id === null ? null : { id }
    })
    if (!holder) throw cards.unknownCard()
    const signedIn = await cards.signInPupil(services, card)
    await session.signIn({ playerId: holder.id, token: signedIn.token })
    return signedIn
  },
} satisfies MutationResolvers<CallerContext>
