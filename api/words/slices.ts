import type { Pausable } from '../rules/solver/pausable.js'
import { isLoopHeld, turnOf } from '../turns.js'

/** Runs a long calculation in turns with other work. */
export async function inSlices<Result>(calculation: Pausable<Result>): Promise<Result> {
  for (;;) {
    await turnOf(calculation)
    do {
      const step = calculation.next()
      if (step.done) return step.value
    } while (!isLoopHeld())
  }
}
