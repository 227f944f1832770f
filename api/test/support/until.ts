import { setTimeout as sleep } from 'node:timers/promises'

// Only so that a failure is reported where it happens. No test asserts on time.
const PATIENCE_MS = 90_000

/** Waits for a condition, and gives its value. */
export async function until<Value>(condition: () => Value | Promise<Value>) {
  const gaveUp = new Error(`This never came true: ${condition}`)
  const deadline = Date.now() + PATIENCE_MS
  // Ever less often, since asking can cost as much as what is awaited.
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 1.2, 200)) {
    const value = await condition()
    if (value) return value
    await sleep(pause)
  }
  throw gaveUp
}
