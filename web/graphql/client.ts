import { retryExchange } from '@urql/exchange-retry'
import {
  Client,
  type CombinedError,
  fetchExchange,
  mapExchange,
  type Operation,
  type OperationResult,
  subscriptionExchange,
} from '@urql/vue'
import { createEventHook } from '@vueuse/core'
import { areRequestsFailing, hasAnswered, socket } from './connection.js'
import { isTransient } from './errors.js'
import { fetchInTime } from './fetch.js'

const isRepeatable = ({ kind, context }: Operation): boolean =>
  (context.isRepeatable ?? kind === 'query') === true

const isCancelled = ({ context }: Operation): boolean =>
  context.cancel instanceof AbortSignal && context.cancel.aborted

const willRetry = (error: CombinedError | undefined, operation: Operation): boolean =>
  isRepeatable(operation) && isTransient(error) && !isCancelled(operation)

const results = createEventHook<OperationResult>()

/** Hears every reply and event, whichever page asked for it. */
export const onResult = results.on

// No cache exchange: urql's document cache would show a live game as it once was.
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  // Until it has a cookie, this is what gives a browser a rate limit apart from its neighbours'.
  fetchOptions: { headers: { 'x-client': Math.random().toString(36).slice(2) } },
  fetch: fetchInTime,
  exchanges: [
    retryExchange({
      initialDelayMs: 200,
      maxDelayMs: 2000,
      maxNumberAttempts: Infinity,
      retryIf: willRetry,
    }),
    mapExchange({
      onResult(result) {
        const { operation, error } = result
        if (isRepeatable(operation)) areRequestsFailing.value = willRetry(error, operation)
        if (!error?.networkError) hasAnswered.value = true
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
