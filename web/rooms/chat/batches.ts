// A chat's messages on their way to the server. Nothing here needs a browser.
import type { ChatMessage } from '../../graphql/generated/operations.js'

export const RELAY_EVERY_MS = 500

// The server's limits for a batch and a guess.
const MOST_IN_A_BATCH = 1000
const LONGEST_GUESS = 100
const MOST_WAITING = 20_000

/** What a chat said during one step of a room. */
export class Backlog {
  #step = 0
  #messages: ChatMessage[] = []

  get hasFullBatch(): boolean {
    return this.#messages.length >= MOST_IN_A_BATCH
  }

  add(step: number, message: ChatMessage): void {
    const waiting = this.#during(step)
    if (message.text.length <= LONGEST_GUESS && waiting.length < MOST_WAITING) waiting.push(message)
  }

  /** With an empty name, so that the room stops showing theirs. */
  hide(step: number, senderId: string): void {
    const others = this.#during(step).filter((each) => each.senderId !== senderId)
    this.#messages = [...others, { senderId, name: '', text: '' }]
  }

  take(step: number): ChatMessage[] {
    return this.#during(step).splice(0, MOST_IN_A_BATCH)
  }

  /** A vote must not count in a later step. A name to hide is never out of date. */
  #during(step: number): ChatMessage[] {
    if (step !== this.#step) this.#messages = this.#messages.filter(({ name }) => name === '')
    this.#step = step
    return this.#messages
  }
}
