import * as lists from '../../play/lists.js'
import * as moves from '../../play/moves.js'
import * as players from '../../play/players.js'
import { startGame } from '../../play/start/start-game.js'
import type { GameOptions } from '../../play/start/table.js'
import type { MutationResolvers } from '../generated/types.js'

const DEFAULT_OPTIONS: GameOptions = {
  mode: 'CLASSIC',
  wordListId: null,
  category: null,
  difficulty: null,
  maxAttempts: null,
  date: null,
}

export const Mutation: Required<MutationResolvers> = {
  async startGame(_, { options }, { world, session, rateLimits, request }) {
    const caller = await session.caller()
    if (!caller) await rateLimits.countNewPlayer(request.ip)
    const started = await startGame(world, caller, { ...DEFAULT_OPTIONS, ...options })
    const { game, token } = started
    if (token !== null) await session.welcome({ playerId: game.player.id, token })
    return started
  },

  guess: async (_, { text, gameId = null }, { world, session }) =>
    moves.guess(world, await session.requireCaller(), gameId, text),

  giveUp: async (_, { gameId = null }, { world, session }) => ({
    game: await moves.giveUp(world, await session.requireCaller(), gameId),
  }),

  takeHint: async (_, { kind, gameId = null }, { world, session }) => ({
    game: await moves.takeHint(world, await session.requireCaller(), gameId, kind),
  }),

  async createPlayer(_, { name = null }, { world, session, rateLimits, request }) {
    // Whatever can fail comes first, so that no player is created whose token is never shown.
    await session.caller()
    await rateLimits.countNewPlayer(request.ip)
    const created = await players.createPlayer(world, name)
    await session.welcome({ playerId: created.player.id, token: created.token })
    return created
  },

  createToken: async (_, __, { world, session }) =>
    players.createToken(world, await session.requireCaller()),

  revokeOtherTokens: async (_, __, { world, session }) => ({
    player: await players.revokeOtherTokens(world, await session.requireCaller()),
  }),

  async signIn(_, { token }, { world, session }) {
    const caller = await players.identify(world, token)
    if (!caller) throw players.unknownToken()
    session.become(caller)
    return { player: await players.getCaller(world, caller) }
  },

  async signOut(_, __, { world, session }) {
    const caller = await session.requireCaller()
    await session.forget(caller)
    return { player: await players.getCaller(world, caller) }
  },

  renamePlayer: async (_, { name }, { world, session }) => ({
    player: await players.renamePlayer(world, await session.requireCaller(), name),
  }),

  async deletePlayer(_, __, { world, session }) {
    const caller = await session.requireCaller()
    await players.deletePlayer(world, caller)
    await session.forget(caller)
    return { deletedId: caller.playerId }
  },

  shareList: async (_, draft, { world, session }) =>
    lists.shareList(world, await session.requireCaller(), draft),

  async deleteSharedList(_, { id }, { world, session }) {
    await lists.deleteSharedList(world, await session.requireCaller(), id)
    return { deletedId: id }
  },
}
