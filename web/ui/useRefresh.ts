import { useEventListener, useIntervalFn } from '@vueuse/core'

/** For what no subscription tells of: reads again while the page can be seen, and on a return to it. */
export function useRefresh(refresh: () => unknown, everyMs: number): void {
  function refreshIfSeen(): void {
    if (!document.hidden) refresh()
  }
  useIntervalFn(refreshIfSeen, everyMs)
  useEventListener(document, 'visibilitychange', refreshIfSeen)
}
