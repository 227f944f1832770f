import { useIntervalFn } from '@vueuse/core'
import { ref, type Ref, watchEffect } from 'vue'

const TICK_MS = 200

/** The whole seconds until a deadline, by the server's clock. */
export function useCountdown(
  getDeadline: () => string | null,
  getClockLead: () => number,
): Readonly<Ref<number | null>> {
  const seconds = ref<number | null>(null)
  function tick(): void {
    const deadline = getDeadline()
    const left = deadline === null ? null : Date.parse(deadline) - Date.now() - getClockLead()
    seconds.value = left === null ? null : Math.max(Math.round(left / 1000), 0)
  }
  watchEffect(tick)
  useIntervalFn(tick, TICK_MS)
  return seconds
}
