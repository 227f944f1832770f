import { watchEffect } from 'vue'
import { isConnectionLost } from '../graphql/connection.js'
import { locale } from '../locales/i18n.js'

// Browsers offer service workers only over HTTPS and on localhost.
const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined

// Firefox fails a page's imports as it is left, and a reload then would keep the player here.
const LEAVING_MS = 1000
let leftAt = 0
addEventListener('beforeunload', () => void (leftAt = Date.now()))

/** Whether a page can be loaded afresh just now. */
export const canLoadPages = (): boolean =>
  Date.now() - leftAt > LEAVING_MS && (!isConnectionLost.value || Boolean(workers?.controller))

/** Has every page stored in the chosen language. What a lost network cuts short is tried again. */
export function storeForOffline(): void {
  // An overlay's address names a language for that page alone.
  if (new URLSearchParams(location.search).has('lang')) return
  watchEffect(() => {
    if (isConnectionLost.value) return
    // A private window may refuse, and the game needs none of it.
    workers?.register(`/service-worker.js?language=${locale.value}`).catch(() => undefined)
  })
}
