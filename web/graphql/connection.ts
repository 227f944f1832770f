import { useEventListener } from '@vueuse/core'
import { createClient } from 'graphql-ws'
import { computed, ref } from 'vue'
import { reconnectDelayMs } from './back-off.js'
import { areRequestsFailing } from './requests.js'

const PING_EVERY_MS = 10_000
const PONG_WITHIN_MS = 10_000

const isSocketDown = ref(false)
export const isConnectionLost = computed(() => isSocketDown.value || areRequestsFailing.value)
/** Whether the server has answered since this page was opened. */
export const hasAnswered = ref(false)

let retryNow: (() => void) | undefined
let pongTimer: number | undefined
let subscriptions = 0

function waitToReconnect(retries: number): Promise<void> {
  isSocketDown.value = true
  return new Promise((resolve) => {
    retryNow = resolve
    setTimeout(resolve, reconnectDelayMs(retries))
  })
}

export const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  // Open on every page, so that every page knows when the server has gone.
  lazy: false,
  // Every event repeats its subscription's id, which by default is a long random one.
  generateID: () => String(++subscriptions),
  // graphql-ws gives up after five tries by default.
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: waitToReconnect,
  keepAlive: PING_EVERY_MS,
  connectionAckWaitTimeout: PONG_WITHIN_MS,
  on: {
    connected: () => (isSocketDown.value = false),
    // graphql-ws sends pings, but leaves it to us to notice that no pong came.
    ping(isReceived) {
      if (!isReceived) pongTimer = window.setTimeout(() => socket.terminate(), PONG_WITHIN_MS)
    },
    pong(isReceived) {
      if (isReceived) clearTimeout(pongTimer)
    },
    closed: () => clearTimeout(pongTimer),
  },
})

useEventListener('offline', () => socket.terminate())
useEventListener('online', () => retryNow?.())
useEventListener(document, 'visibilitychange', () => retryNow?.())
