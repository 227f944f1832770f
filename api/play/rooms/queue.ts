// A room's commands that arrive together share its lock, one write and one event.
import { setTimeout as sleep } from 'node:timers/promises'
import { apply, type Command } from '../../rules/room/apply.js'
import type { Applied } from '../../rules/room/moves.js'
import { closesAt, type Room } from '../../rules/room/room.js'
import { viewRoom, type RoomView } from '../../rules/room/view.js'
import { Batches } from '../../store/batches.js'
import type { Transaction } from '../../store/database.js'
import { lockPlayer } from '../../store/players.js'
import { lockRoom, removeRoom, storeRoom } from '../../store/rooms.js'
import { unknownToken } from '../players.js'
import type { Services } from '../services.js'
import { unknownRoom } from './reading.js'

export interface Request {
  /** Is given the room as it stands under the lock, and may refuse. */
  readonly command: (room: Room) => Command
  /** A player who must still exist, and whom `alsoStore` may change. */
  readonly playerToLock?: string
  /** Runs in the same transaction, if the command is not refused. */
  readonly alsoStore?: (transaction: Transaction) => Promise<void>
}

type Outcome = Applied | { readonly error: unknown }

/** Gives those who have been deleted. */
async function lockPlayers(sql: Transaction, requests: readonly Request[]): Promise<Set<string>> {
  const ids = new Set(requests.flatMap(({ playerToLock }) => playerToLock ?? []))
  const deleted = new Set<string>()
  for (const id of [...ids].sort()) if (!(await lockPlayer(sql, id))) deleted.add(id)
  return deleted
}

async function runTogether(
  services: Services,
  sql: Transaction,
  roomId: string,
  requests: readonly Request[],
): Promise<Outcome[]> {
  const deleted = await lockPlayers(sql, requests)
  const before = await lockRoom(sql, roomId)
  const now = services.now()
  if (!before || closesAt(before) <= now) {
    if (before) await removeRoom(sql, roomId)
    return requests.map(() => ({ error: unknownRoom() }))
  }

  let room = before
  const outcomes: Outcome[] = []
  for (const { command, playerToLock, alsoStore } of requests) {
    try {
      if (playerToLock !== undefined && deleted.has(playerToLock)) throw unknownToken()
      const applied = apply(room, command(room), now, services.random)
      room = applied.room
      outcomes.push(applied)
    } catch (error) {
      outcomes.push({ error })
      continue
    }
    await alsoStore?.(sql)
  }
  await storeRoom(sql, before, room)
  return outcomes
}

type Queue = Batches<Request, Outcome>

/** While several rooms are busy, their commands wait up to this long to share a commit. */
const GATHER_MS = 30

/** One server's commands. */
class Queues {
  readonly #services: Services
  /** Only while a room has commands waiting. */
  readonly #byRoom = new Map<string, Queue>()
  #latest = { roomId: '', at: -Infinity }
  #gathering: Promise<void> | undefined

  constructor(services: Services) {
    this.#services = services
  }

  add(roomId: string, request: Request): Promise<Outcome> {
    const busy = this.#byRoom.get(roomId)
    if (busy) return busy.add(request)

    const queue: Queue = new Batches((requests) => this.#store(roomId, requests))
    this.#byRoom.set(roomId, queue)
    const outcome = queue.add(request)
    void queue.finished().then(() => this.#byRoom.delete(roomId))
    return outcome
  }

  async #store(roomId: string, requests: readonly Request[]): Promise<Outcome[]> {
    const services = this.#services
    const previous = this.#latest
    this.#latest = { roomId, at: performance.now() }
    const hasCompany = previous.roomId !== roomId && this.#latest.at - previous.at < GATHER_MS
    // Only SQLite gives transactions that start together one commit.
    if (hasCompany && services.database.dialect === 'sqlite')
      await (this.#gathering ??= sleep(GATHER_MS).then(() => (this.#gathering = undefined)))
    return services.database.transaction((sql) => runTogether(services, sql, roomId, requests))
  }
}

const queuesOfServer = new WeakMap<Services, Queues>()

/** Resolves once the change is stored, with the room as this command left it. */
export async function send(services: Services, roomId: string, request: Request): Promise<Applied> {
  const queues = queuesOfServer.get(services) ?? new Queues(services)
  queuesOfServer.set(services, queues)
  const outcome = await queues.add(roomId, request)
  if ('error' in outcome) throw outcome.error
  return outcome
}

/** Sends a command that needs nothing of the room, and gives what anyone may then see. */
export async function change(
  services: Services,
  roomId: string,
  command: Command,
): Promise<RoomView> {
  return viewRoom((await send(services, roomId, { command: () => command })).room)
}
