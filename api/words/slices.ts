import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Pausable } from '../rules/solver/pausable.js'

const SLICE_MS = 5

let lastInLine: Promise<unknown> = Promise.resolve()

/** Resolves in a turn of the event loop that no other slice gets. */
function ownTurn(): Promise<unknown> {
  lastInLine = lastInLine.then(() => nextTurn())
  return lastInLine
}

/** Runs a long calculation a few milliseconds at a time, so that play goes on meanwhile. */
export async function inSlices<Result>(calculation: Pausable<Result>): Promise<Result> {
  for (;;) {
    await ownTurn()
    const deadline = performance.now() + SLICE_MS
    do {
      const step = calculation.next()
      if (step.done) return step.value
    } while (performance.now() < deadline)
  }
}
