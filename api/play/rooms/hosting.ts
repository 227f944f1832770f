import { randomUUID } from 'node:crypto'
import { LIMITS } from '../../rules/limits.js'
import { Refusal } from '../../rules/refusal.js'
import type { Command, Source } from '../../rules/room/apply.js'
import { refuseUnlessCreator, refuseUnlessHost } from '../../rules/room/hosts.js'
import {
  changeOptions,
  defaultOptions,
  differ,
  type OptionChanges,
  type Options,
} from '../../rules/room/options.js'
import { newRoom, type Phase, type Room } from '../../rules/room/room.js'
import { viewRoom, type RoomView } from '../../rules/room/view.js'
import { insertRoom, lockRoom, removeRoom, roomsHostedBy } from '../../store/rooms.js'
import { entriesOf } from '../../store/shared-lists.js'
import { issueCode } from '../codes.js'
import { readAttempts } from '../input.js'
import { findOwnList, unknownList } from '../lists.js'
import { readShownName } from '../names.js'
import { keepPlayer, type Caller, type Owner } from '../players.js'
import type { Services, StoreServices } from '../services.js'
import { change, send } from './queue.js'
import { findOpenRoom, unknownRoom } from './reading.js'

export interface Created {
  readonly room: RoomView
  readonly playerId: string
  /** Only if the player is new. */
  readonly token: string | null
}

function readOptions(services: Services, old: Options | null, changes: OptionChanges): Options {
  const defaults = defaultOptions(services.catalogue.defaultList.label.id)
  const options = changeOptions(old ?? defaults, changes, defaults)
  if (options.maxAttempts !== null) readAttempts(options.maxAttempts)
  return options
}

async function findSource(services: Services, hostId: string, options: Options): Promise<Source> {
  const { catalogue, database, defaultAttempts } = services
  const installed = catalogue.find(options.wordListId)
  if (installed) {
    const { name, language } = installed.label
    const pool = await installed.poolFor(options)
    return { list: { name, language, defaultAttempts, size: pool.length }, pool }
  }

  const { wordList, maxAttempts } = await findOwnList(database, hostId, options.wordListId)
  if (options.category !== null || options.difficulty !== null) {
    const message = 'A shared list takes no category or difficulty. Set them to null.'
    throw new Refusal('CONFLICTING_ARGUMENTS', message)
  }
  const entries = await entriesOf(database, wordList.id)
  if (entries.length === 0) throw unknownList()
  return {
    list: {
      name: wordList.name,
      language: wordList.language,
      defaultAttempts: maxAttempts,
      size: entries.length,
    },
    pool: entries.map((entry) => ({ word: entry.word, entry })),
  }
}

/** With no caller, a player is created in the same transaction, so a refusal leaves nothing. */
export async function createRoom(
  services: Services,
  caller: Caller | null,
  changes: OptionChanges,
): Promise<Created> {
  const id = randomUUID()
  const hostId = caller?.playerId ?? randomUUID()
  const options = readOptions(services, null, changes)
  const { list } = await findSource(services, hostId, options)

  return services.database.transaction(async (sql) => {
    const token = await keepPlayer(sql, hostId, caller === null)
    const hosted = await roomsHostedBy(sql, hostId)
    for (const oldest of hosted.slice(LIMITS.roomsPerHost - 1)) await removeRoom(sql, oldest)

    const code = await issueCode(services, sql, { roomId: id, listId: null, expiresAt: null })
    const room = newRoom({ id, code, hostId, options, list }, services.now())
    await insertRoom(sql, room)
    return { room: viewRoom(room), playerId: hostId, token }
  })
}

class Overtaken extends Error {}

/**
 * Finding words can take a while, so the command is made before the room is locked.
 * If its step or options changed in between, it is made again.
 */
async function sendAsHost(
  services: Services,
  { playerId }: Caller,
  roomId: string,
  prepare: (room: Room) => Command | Promise<Command>,
): Promise<RoomView> {
  for (;;) {
    const seen = await findOpenRoom(services, roomId)
    if (!seen) throw unknownRoom()
    refuseUnlessHost(seen, playerId)
    const prepared = await prepare(seen)
    const command = (room: Room): Command => {
      if (room.step !== seen.step || differ(room.options, seen.options)) throw new Overtaken()
      return prepared
    }
    try {
      return viewRoom((await send(services, roomId, { command })).room)
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error
    }
  }
}

export function advanceRoom(
  services: Services,
  caller: Caller,
  roomId: string,
  { step, to }: { step: number; to: Phase | null },
): Promise<RoomView> {
  const { playerId } = caller
  return sendAsHost(services, caller, roomId, async (room) => {
    const isStart = room.phase === 'LOBBY' && room.step === step
    const source = isStart ? await findSource(services, room.hostId, room.options) : null
    return { kind: 'ADVANCE', playerId, step, to, source }
  })
}

export function updateRoom(
  services: Services,
  caller: Caller,
  roomId: string,
  changes: OptionChanges,
): Promise<RoomView> {
  const { playerId } = caller
  return sendAsHost(services, caller, roomId, async (room) => {
    const options = readOptions(services, room.options, changes)
    const { wordListId, category, difficulty } = options
    // A room plays only its creator's lists, and nobody else may choose among them.
    if (wordListId !== room.options.wordListId && !services.catalogue.find(wordListId))
      refuseUnlessCreator(room, playerId)
    // A room whose list has gone can still be locked, or given another.
    const hasNewWords =
      room.phase === 'LOBBY' &&
      differ(room.options, { ...room.options, wordListId, category, difficulty })
    const { list } = hasNewWords ? await findSource(services, room.hostId, options) : room
    return { kind: 'UPDATE', playerId, options, list }
  })
}

export function pauseRoom(
  services: Services,
  { playerId }: Caller,
  roomId: string,
  isPaused: boolean,
): Promise<RoomView> {
  return change(services, roomId, { kind: 'PAUSE', playerId, isPaused })
}

export function addAudience(
  services: Services,
  caller: Caller,
  roomId: string,
  typed: string,
): Promise<RoomView> {
  return sendAsHost(services, caller, roomId, (room) => {
    const name = readShownName(typed, room.list.language)
    return { kind: 'ADD_AUDIENCE', playerId: caller.playerId, name }
  })
}

export function closeRoom(services: StoreServices, caller: Owner, roomId: string): Promise<void> {
  return services.database.transaction(async (sql) => {
    const room = await lockRoom(sql, roomId)
    if (!room) throw unknownRoom()
    refuseUnlessCreator(room, caller.playerId)
    await removeRoom(sql, roomId)
  })
}
