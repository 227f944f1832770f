import * as authoring from '../../play/authoring.js'
import { deletePlayer } from '../../play/erasure.js'
import type { GameOptions } from '../../play/kinds/kind.js'
import * as lists from '../../play/lists.js'
import * as moves from '../../play/moves.js'
import * as players from '../../play/players.js'
import { resumeGame, startGame } from '../../play/start-game.js'
import { confirmSavedLink, createToken } from '../../play/tokens.js'
import { countStorage, type CallerContext } from '../context.js'
import type { MutationResolvers } from '../generated/types.js'
import { classMutations } from './classes.js'
import { practiceMutations } from './practice.js'
import { resultsMutations } from './results.js'
import { roomMutations } from './rooms.js'
import { welcoming } from './welcoming.js'

const DEFAULT_OPTIONS: GameOptions = {
  mode: 'CLASSIC',
  wordListId: null,
  category: null,
  difficulty: null,
  maxAttempts: null,
  date: null,
}

export const Mutation: Required<MutationResolvers<CallerContext>> = {
  ...resultsMutations,

  ...roomMutations,

  ...classMutations,

  ...practiceMutations,

  startGame: (_, { options, requestId }, context) =>
    welcoming(context, async (caller) => {
      const started = await startGame(
        context.services,
        caller,
        { ...DEFAULT_OPTIONS, ...options },
        requestId,
      )
      return { ...started, playerId: started.game.player.id }
    }),

  resumeGame: async (_, { id }, { services, session }) => ({
    game: await resumeGame(services, await session.requireCaller(), id),
  }),

  guess: async (_, { text, gameId = null }, { services, session }) =>
    moves.guess(services, await session.requireCaller(), gameId, text),

  giveUp: async (_, { gameId = null }, { services, session }) => ({
    game: await moves.giveUp(services, await session.requireCaller(), gameId),
  }),

  takeHint: async (_, { kind, gameId = null }, { services, session }) => ({
    game: await moves.takeHint(services, await session.requireCaller(), gameId, kind),
  }),

  async createPlayer(_, { name = null }, { services, session, allowances, client }) {
    // Whatever can fail comes first, so that no player is created whose token is never shown.
    await session.caller()
    await allowances.countNewPlayer(client)
    const created = await players.createPlayer(services, name)
    await session.welcome({ playerId: created.player.id, token: created.token })
    return created
  },

  createToken: async (_, { playerId }, { services, session }) =>
    createToken(services, await session.requireCaller(playerId)),

  confirmSavedLink: async (_, { playerId }, { services, session }) => ({
    player: await confirmSavedLink(services, await session.requireCaller(playerId)),
  }),

  revokeOtherTokens: async (_, { playerId }, { session }) => ({
    player: await session.signOutElsewhere(await session.requireCaller(playerId)),
  }),

  async signIn(_, { token = null }, { services, session }) {
    const caller = await (token === null
      ? session.requireCaller()
      : players.identify(services, token))
    if (!caller) throw players.unknownToken()
    await session.signIn(caller)
    return { player: await players.getCaller(services, caller) }
  },

  async signOut(_, { playerId }, { services, session }) {
    const caller = await session.requireCaller(playerId)
    await session.forget(caller)
    return { player: await players.getCaller(services, caller) }
  },

  renamePlayer: async (_, { name, playerId }, { services, session }) => ({
    player: await players.renamePlayer(services, await session.requireCaller(playerId), name),
  }),

  async deletePlayer(_, { playerId }, { services, session }) {
    const caller = await session.requireCaller(playerId)
    await deletePlayer(services, caller)
    await session.forget(caller)
    return { deletedId: caller.playerId }
  },

  async shareList(_, draft, context) {
    const caller = await context.session.requireCaller()
    return authoring.shareList(context.services, caller, draft, (value) =>
      countStorage(context, value),
    )
  },

  async createSharedList(_, draft, context) {
    const caller = await context.session.requireCaller()
    const charge = countStorage.bind(null, context)
    return { sharedList: await authoring.createSharedList(context.services, caller, draft, charge) }
  },

  async editSharedList(_, edit, context) {
    const caller = await context.session.requireCaller()
    const charge = countStorage.bind(null, context)
    return { sharedList: await authoring.editSharedList(context.services, caller, edit, charge) }
  },

  async deleteSharedList(_, { id }, { services, session }) {
    await lists.deleteSharedList(services, await session.requireCaller(), id)
    return { deletedId: id }
  },
}
