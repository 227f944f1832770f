import { retryExchange } from '@urql/exchange-retry'
import { Client, fetchExchange, mapExchange, type Operation, subscriptionExchange } from '@urql/vue'
import { areRequestsFailing, socket } from './connection.js'
import { isTransient } from './errors.js'

const ANSWER_WITHIN_MS = 15_000

const isRepeatable = ({ kind, context }: Operation): boolean =>
  kind === 'query' || context.isRepeatable === true

// No cache exchange: urql's document cache would show a live game as it once was.
export const client = new Client({
  url: '/graphql',
  preferGetMethod: false,
  // Until it has a cookie, this is what gives a browser a rate limit apart from its neighbours'.
  fetchOptions: { headers: { 'x-client': Math.random().toString(36).slice(2) } },
  // A request sent into a dead network would otherwise hold up every guess behind it.
  fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }),
  exchanges: [
    retryExchange({
      initialDelayMs: 200,
      maxDelayMs: 2000,
      maxNumberAttempts: Infinity,
      retryIf: (error, operation) => isRepeatable(operation) && isTransient(error),
    }),
    mapExchange({
      onResult({ operation, error }) {
        if (isRepeatable(operation)) areRequestsFailing.value = isTransient(error)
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
