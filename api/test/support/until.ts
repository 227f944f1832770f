import { setTimeout as sleep } from 'node:timers/promises'

// Only so that a failure is reported where it happens. No test asserts on time.
const PATIENCE_MS = 90_000

/** Waits for a condition, and gives its value. */
export async function until<Value>(condition: () => Value | Promise<Value>) {
  const gaveUp = new Error(`This never came true: ${condition}`)
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
    const value = await condition()
    if (value) return value
  }
  throw gaveUp
}
