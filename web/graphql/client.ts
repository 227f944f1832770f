import {
  Client,
  fetchExchange,
  mapExchange,
  type OperationResult,
  subscriptionExchange,
} from '@urql/vue'
import { createEventHook } from '@vueuse/core'
import { hasAnswered, socket } from './connection.js'

const results = createEventHook<OperationResult>()

/** Hears every reply and event, whichever page asked for it. */
export const onResult = results.on

// No cache exchange: urql's document cache would show a live game as it once was.
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  // Until it has a cookie, this is what gives a browser a rate limit apart from its neighbours'.
  fetchOptions: { headers: { 'x-client': Math.random().toString(36).slice(2) } },
  exchanges: [
    mapExchange({
      onResult(result) {
        if (!result.error?.networkError) hasAnswered.value = true
        void results.trigger(result)
      },
    }),
    subscriptionExchange({
      forwardSubscription: ({ query = '', variables }) => ({
        subscribe: (sink) => ({ unsubscribe: socket.subscribe({ query, variables }, sink) }),
      }),
    }),
    fetchExchange,
  ],
})
