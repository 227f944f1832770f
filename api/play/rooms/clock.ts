// Every server reads what falls due next and sets its own timers, so none depends on another.
// A timer's command names its deadline: under the room's lock, only the first to arrive acts.
import { setTimeout as sleep } from 'node:timers/promises'
import { Refusal } from '../../rules/refusal.js'
import { roomsDueBy, type Due } from '../../store/rooms.js'
import type { Services } from '../services.js'
import { send } from './queue.js'

// Less than the shortest step, so that every deadline is seen before it passes.
const LOOK_EVERY_MS = 1000
const LOOK_AHEAD_MS = 1500
const MOST_AT_ONCE = 1000

/** Passes deadlines, and closes rooms that have stood for a day. What fails is tried again. */
export async function runRoomClock(
  services: Services,
  report: (error: unknown) => void,
  stopped: AbortSignal,
): Promise<void> {
  const { database, now } = services
  const armed = new Set<string>()

  /** A closed room is no failure, and an outage is reported by requests and the health check. */
  function fail(error: unknown): void {
    if (!(error instanceof Refusal) && !stopped.aborted) report(error)
  }

  async function arm({ id, at }: Due): Promise<void> {
    const key = `${id} ${at}`
    if (armed.has(key)) return
    armed.add(key)
    await sleep(Math.max(at - now(), 0), undefined, { ref: false })
    if (stopped.aborted) return
    await send(services, id, { command: () => ({ kind: 'DEADLINE', deadline: at }) }).catch(fail)
    armed.delete(key)
  }

  while (!stopped.aborted) {
    const due = await roomsDueBy(database, now() + LOOK_AHEAD_MS, MOST_AT_ONCE).catch(fail)
    for (const each of due ?? []) void arm(each)
    await sleep(LOOK_EVERY_MS, undefined, { ref: false })
  }
}
