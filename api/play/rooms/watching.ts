import type { Topic } from '../../live/feed.js'
import type { Target } from '../../live/watch.js'
import type { RoomView } from '../../rules/room/view.js'
import type { Change } from '../../store/database.js'
import type { Services } from '../services.js'
import { getRoom } from './reading.js'

/** The more crowds stir at once, the longer each waits, so that a school costs little more than a class. */
const crowdGapMs = (crowds: number): number => Math.min(Math.max(crowds * 50, 250), 1500)

const topicOf = (id: string): Topic<RoomView> => `room:${id}`

async function readRoom(services: Services, id: string): Promise<RoomView[] | null> {
  const room = await getRoom(services, id)
  await services.database.caughtUp()
  return room && [room]
}

export function followRoom(services: Services, id: string): Target<RoomView> {
  return { topic: topicOf(id), read: () => readRoom(services, id) }
}

/**
 * Passes changes to rooms on to their watchers. A new step goes out at once. What a crowd does
 * within a step is read back a few times a second, or 200 votes would be 200 events for each phone.
 */
export class RoomRelay {
  readonly #services: Services
  /** By room, the timer of the gap after its last event. */
  readonly #pacing = new Map<string, NodeJS.Timeout | null>()
  readonly #stale = new Set<string>()

  constructor(services: Services) {
    this.#services = services
  }

  follow(change: Change): void {
    if (change.kind === 'room') {
      this.#publish(change.room)
      // That has told all there is, so the gap starts anew.
      this.#stale.delete(change.room.id)
      this.#pacing.get(change.room.id)?.refresh()
    }
    if (change.kind === 'closure') this.#services.feed.remove(topicOf(change.id))
    if (change.kind === 'crowd') {
      this.#stale.add(change.id)
      if (!this.#pacing.has(change.id)) void this.#pace(change.id)
    }
  }

  #publish(room: RoomView): void {
    this.#services.feed.publish([topicOf(room.id)], () => room)
  }

  async #pace(id: string): Promise<void> {
    this.#pacing.set(id, null)
    while (this.#stale.delete(id) && this.#services.feed.isWatched(topicOf(id))) {
      try {
        for (const room of (await readRoom(this.#services, id)) ?? []) this.#publish(room)
      } catch {
        this.#stale.add(id)
      }
      const gapMs = crowdGapMs(this.#pacing.size)
      await new Promise((resolve) => this.#pacing.set(id, setTimeout(resolve, gapMs).unref()))
    }
    this.#pacing.delete(id)
  }
}
