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
export class RoomClock {
  readonly #services: Services
  readonly #report: (error: unknown) => void
  readonly #armed = new Set<string>()
  #isStopped = false

  constructor(services: Services, report: (error: unknown) => void) {
    this.#services = services
    this.#report = report
  }

  async run(): Promise<void> {
    const { database, now } = this.#services
    while (!this.#isStopped) {
      try {
        const due = await roomsDueBy(database, now() + LOOK_AHEAD_MS, MOST_AT_ONCE)
        for (const each of due) void this.#arm(each)
      } catch (error) {
        this.#fail(error)
      }
      await sleep(LOOK_EVERY_MS, undefined, { ref: false })
    }
  }

  stop(): void {
    this.#isStopped = true
  }

  async #arm({ id, at }: Due): Promise<void> {
    const key = `${id} ${at}`
    if (this.#armed.has(key)) return
    this.#armed.add(key)
    try {
      await sleep(Math.max(at - this.#services.now(), 0), undefined, { ref: false })
      if (this.#isStopped) return
      await send(this.#services, id, { command: () => ({ kind: 'DEADLINE', deadline: at }) })
    } catch (error) {
      this.#fail(error)
    } finally {
      this.#armed.delete(key)
    }
  }

  /** A closed room is no failure, and an outage is reported by requests and the health check. */
  #fail(error: unknown): void {
    if (!(error instanceof Refusal) && !this.#isStopped) this.#report(error)
  }
}
