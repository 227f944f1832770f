import { type AnyVariables, type TypedDocumentNode, useClientHandle } from '@urql/vue'
import { computed, type Ref, shallowRef, watch, type WatchSource } from 'vue'
import { usePage } from '../ui/page.js'
import { messageOf } from './errors.js'
import { createQueue } from './queue.js'
import { request, type RequestOptions } from './requests.js'

export type Call = <Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  options?: RequestOptions,
) => Promise<Data>

interface Api {
  /** Asks until the server answers. */
  query: Call
  /** Sends once: for changes that must not happen twice. */
  mutate: Call
  /** Sends until the server answers: for changes that are safe to repeat. */
  mutateWithRetry: Call
  /** The same, but it goes on when the page is left: a move that was made is never lost. */
  sendMove: Call
}

/**
 * A page's requests as promises. A refusal is thrown; `codeOf` and `messageOf` read it.
 * A page that has been left sends nothing more, except its moves.
 */
export function useApi(guestId?: string): Api {
  const { client } = useClientHandle()
  const { left } = usePage()
  const call =
    (kind: 'query' | 'mutation', preset: RequestOptions): Call =>
    (document, variables, options) =>
      request(client, kind, document, variables, { guestId, ...preset, ...options })
  return {
    query: call('query', { until: left }),
    mutate: call('mutation', { until: left }),
    mutateWithRetry: call('mutation', { until: left, isRepeatable: true }),
    sendMove: call('mutation', { isRepeatable: true }),
  }
}

interface Reading<Data> {
  /** Undefined until it has come. It stays if a later read fails. */
  data: Ref<Data | undefined>
  /** Why the last read failed, as it was thrown and in words. */
  error: Readonly<Ref<unknown>>
  problem: Readonly<Ref<string>>
  /** Reads again. It never throws. */
  refresh: () => Promise<void>
}

/** What a component reads as it opens, and again whenever one of `sources` changes. */
export function useData<Data>(
  read: (query: Call) => Promise<Data>,
  sources: WatchSource[] = [],
): Reading<Data> {
  const { query } = useApi()
  const data: Ref<Data | undefined> = shallowRef()
  const error = shallowRef<unknown>()
  // One read at a time, so that the last answer is the newest. Those that wait share the next.
  const enqueue = createQueue()
  let next: Promise<void> | undefined

  const refresh = (): Promise<void> =>
    (next ??= enqueue(async () => {
      next = undefined
      try {
        data.value = await read(query)
        error.value = undefined
      } catch (reason) {
        error.value = reason
      }
    }))

  void refresh()
  watch(sources, refresh)
  return {
    data,
    error,
    problem: computed(() => (error.value ? messageOf(error.value) : '')),
    refresh,
  }
}
