import { type AnyVariables, type TypedDocumentNode, useClientHandle } from '@urql/vue'
import { type Ref, shallowRef } from 'vue'
import { usePage } from '../ui/page.js'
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

/** What a component reads once, as it opens. `data` is undefined until it has come. */
export function useData<Data>(read: (query: Call) => Promise<Data>): {
  data: Ref<Data | undefined>
  error: Readonly<Ref<unknown>>
} {
  const data: Ref<Data | undefined> = shallowRef()
  const error = shallowRef<unknown>()
  read(useApi().query).then(
    (found) => (data.value = found),
    (reason: unknown) => (error.value = reason),
  )
  return { data, error }
}
