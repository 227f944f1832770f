// Not urql's retry exchange, which cannot be told to stop repeating a mutation.
import { type AnyVariables, type Client, createRequest, type TypedDocumentNode } from '@urql/vue'
import { computed, shallowReactive } from 'vue'
import { isTransient } from './errors.js'
import { fetchInTime } from './fetch.js'

const FIRST_WAIT_MS = 400
const LONGEST_WAIT_MS = 2000

export interface RequestOptions {
  /** Speaks for this token's player, and not for the cookie's. */
  token?: string
  /** Speaks for this guest of the cookie's player. */
  guestId?: string
  /** Whether it is sent until the server answers. */
  isRepeatable?: boolean
  /** Once this aborts, nothing more is sent. A reply that is on its way still comes. */
  until?: AbortSignal
  /** Also gives up a request that is on its way, though it may still take effect. */
  cancel?: AbortSignal
}

const failing = shallowReactive(new Set<number>())
export const areRequestsFailing = computed(() => failing.size > 0)

// urql merges queries that have the same key, though one is older or for another player. These
// keys lie above its own, which are 32-bit hashes.
let lastKey = 2 ** 32

/** Gives the reply's data, or throws: a refusal, or the reason of a signal that has aborted. */
export async function request<Data, Variables extends AnyVariables>(
  client: Client,
  kind: 'query' | 'mutation',
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  { token, guestId, isRepeatable = kind === 'query', until, cancel }: RequestOptions = {},
): Promise<Data> {
  const key = ++lastKey
  const keyed = { ...createRequest(document, variables), key }
  const headers = {
    ...(token !== undefined && { authorization: `Bearer ${token}` }),
    ...(guestId !== undefined && { 'x-guest': guestId }),
  }
  const context = {
    fetch: (url: RequestInfo | URL, init?: RequestInit) => fetchInTime(url, init, cancel),
    ...(Object.keys(headers).length > 0 && { fetchOptions: { headers } }),
  }
  try {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
      until?.throwIfAborted()
      const { data, error } = await (kind === 'query'
        ? client.executeQuery(keyed, context)
        : client.executeMutation(keyed, context))
      if (data && !error) return data
      cancel?.throwIfAborted()
      if (!isRepeatable || !isTransient(error))
        throw error ?? new Error('The server answered with neither data nor an error.')
      failing.add(key)
      // The jitter keeps a whole class from asking at once.
      await new Promise((resolve) => setTimeout(resolve, wait * (0.5 + Math.random() / 2)))
    }
  } finally {
    failing.delete(key)
  }
}
