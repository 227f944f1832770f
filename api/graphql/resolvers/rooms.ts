import { createListCode, getInvitation, readCode } from '../../play/codes.js'
import { shownName } from '../../play/names.js'
import { relayChat } from '../../play/rooms/chat.js'
import * as hosting from '../../play/rooms/hosting.js'
import * as playing from '../../play/rooms/playing.js'
import { getOwnRoom, getRoom } from '../../play/rooms/reading.js'
import { languageOf } from '../../rules/language.js'
import { leadersOf } from '../../rules/room/view.js'
import { countStorage, type CallerContext } from '../context.js'
import type {
  ChatterResolvers,
  MutationResolvers,
  QueryResolvers,
  RoomResolvers,
  RoundResolvers,
} from '../generated/types.js'
import { welcoming } from './welcoming.js'

export const Room: RoomResolvers = {
  keys: ({ language }) => languageOf(language).keys,
  digraphs: ({ language }) => languageOf(language).digraphs,

  members({ members }, { ids }) {
    const wanted = ids && new Set(ids)
    return wanted ? members.filter(({ id }) => wanted.has(id)) : members
  },

  memberCount: ({ members }) => members.length,

  leaders: (room, { first }) => leadersOf(room, first),

  chatLeaders: ({ chatLeaders }, { first }) => chatLeaders.slice(0, Math.max(first, 0)),
}

export const Chatter: ChatterResolvers = {
  name: ({ name, language }) => shownName(name, language),
}

export const Round: RoundResolvers = {
  moves: ({ moves }, { last }) => moves.slice(Math.max(moves.length - (last ?? Infinity), 0)),
}

export const roomQueries = {
  room: (_, { id }, { services }) => getRoom(services, id),

  myRoom: async (_, { id }, { services, session }) =>
    getOwnRoom(services, (await session.caller())?.playerId ?? null, id),

  invitation(_, args, { services, codes, client }) {
    const code = readCode(args.code)
    return code === null ? null : codes.lookUp(client, code, () => getInvitation(services, code))
  },
} satisfies QueryResolvers<CallerContext>

export const roomMutations = {
  async createRoom(_, { options }, context) {
    const { services, codes, client } = context
    const created = await welcoming(context, (caller) =>
      hosting.createRoom(services, caller, options ?? {}),
    )
    codes.remember(client, created.room.code, created.room.id)
    return created
  },

  joinRoom: (_, { roomId, name = null }, context) =>
    welcoming(context, (caller) => playing.joinRoom(context.services, caller, roomId, name)),

  guessInRoom: async (_, move, { services, session }) =>
    playing.guessInRoom(services, await session.requireCaller(), move),

  setRoomWord: async (_, { clue = null, ...move }, { services, session }) => ({
    room: await playing.setRoomWord(services, await session.requireCaller(), move, clue),
  }),

  removeMember: async (_, { memberId }, { services, session }) => ({
    room: await playing.removeMember(services, await session.requireCaller(), memberId),
  }),

  advanceRoom: async (_, { roomId, step, to = null }, { services, session }) => ({
    room: await hosting.advanceRoom(services, await session.requireCaller(), roomId, { step, to }),
  }),

  pauseRoom: async (_, { roomId, isPaused }, { services, session }) => ({
    room: await hosting.pauseRoom(services, await session.requireCaller(), roomId, isPaused),
  }),

  hurryRoom: async (_, { memberId, step }, { services, session }) => ({
    room: await playing.hurryRoom(services, await session.requireCaller(), memberId, step),
  }),

  async relayChat(_, relayed, context) {
    const caller = await context.session.requireCaller()
    const allow = (newcomers: object): Promise<void> => countStorage(context, newcomers)
    return { room: await relayChat(context.services, caller, relayed, allow) }
  },

  addAudience: async (_, { roomId, name }, { services, session }) => ({
    room: await hosting.addAudience(services, await session.requireCaller(), roomId, name),
  }),

  updateRoom: async (_, { roomId, options }, { services, session }) => ({
    room: await hosting.updateRoom(services, await session.requireCaller(), roomId, options),
  }),

  async closeRoom(_, { roomId }, { services, session }) {
    await hosting.closeRoom(services, await session.requireCaller(), roomId)
    return { deletedId: roomId }
  },

  async createListCode(_, { id, resultsId }, { services, session, codes, client }) {
    const issued = await createListCode(
      services,
      resultsId ? { resultsId } : await session.requireCaller(),
      id,
    )
    codes.remember(client, issued.code, id)
    return issued
  },
} satisfies MutationResolvers<CallerContext>
