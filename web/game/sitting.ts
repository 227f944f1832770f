import { type Ref, shallowReactive, shallowRef } from 'vue'
import { createQueue, type Queue } from '../graphql/queue.js'
import type { Wording } from '../locales/wording.js'
import type { Game, PlayableGame } from './game.js'
import type { Move } from './kept-moves.js'

type Request = Move | { kind: 'NEXT_GAME' }

/** A game on show and what is on its way to the server. It outlives its page while anything waits. */
export interface Sitting {
  readonly guestId: string | undefined
  readonly game: Ref<PlayableGame | null>
  readonly notice: Ref<Wording | null>
  readonly problem: Ref<Wording | null>
  /** Oldest first. */
  readonly waiting: Set<Request>
  readonly enqueue: Queue
}

const unsettled = new Set<Sitting>()

/** The ids of the games for which something is waiting. */
export const unsettledGames = (): (string | undefined)[] =>
  [...unsettled].map(({ game }) => game.value?.id)

/** The sitting that this page was left in with something waiting, or else a new one. */
export function findSitting(belongsHere: (game: Game) => boolean, guestId?: string): Sitting {
  const left = [...unsettled].find(
    (each) => each.guestId === guestId && each.game.value && belongsHere(each.game.value),
  )
  return (
    left ?? {
      guestId,
      game: shallowRef(null),
      notice: shallowRef(null),
      problem: shallowRef(null),
      waiting: shallowReactive(new Set()),
      enqueue: createQueue(),
    }
  )
}

/** Runs a task in its turn. Its request shows as waiting until it is done or cancelled. */
export function send(
  sitting: Sitting,
  request: Request,
  task: () => Promise<void>,
  cancel?: AbortSignal,
): Promise<void> {
  function settle(): void {
    sitting.waiting.delete(request)
    if (sitting.waiting.size === 0) unsettled.delete(sitting)
  }
  sitting.waiting.add(request)
  unsettled.add(sitting)
  cancel?.addEventListener('abort', settle)
  return sitting.enqueue(task).finally(settle)
}
