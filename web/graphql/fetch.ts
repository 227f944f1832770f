import { computed, shallowReactive } from 'vue'

const SLOW_AFTER_MS = 3000
const ANSWER_WITHIN_MS = 15_000

const slowRequests = shallowReactive(new Set<AbortController>())
export const isConnectionSlow = computed(() => slowRequests.size > 0)

/** A request sent into a dead network is given up, or it would hold up every guess behind it. */
export async function fetchInTime(
  url: RequestInfo | URL,
  init?: RequestInit,
  cancel?: AbortSignal,
): Promise<Response> {
  const controller = new AbortController()
  const abort = (): void => controller.abort()
  setTimeout(abort, ANSWER_WITHIN_MS)
  if (cancel?.aborted) abort()
  cancel?.addEventListener('abort', abort)

  const timer = setTimeout(() => slowRequests.add(controller), SLOW_AFTER_MS)
  try {
    return await fetch(url, { ...init, signal: controller.signal })
  } finally {
    clearTimeout(timer)
    slowRequests.delete(controller)
  }
}
