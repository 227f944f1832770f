import {
  type AnyVariables,
  type OperationContext,
  type OperationResult,
  type TypedDocumentNode,
  useClientHandle,
} from '@urql/vue'
import { fetchInTime } from './fetch.js'

type Call = <Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  context?: Partial<OperationContext>,
) => Promise<Data>

interface Api {
  /** Asks until the server answers. */
  query: Call
  /** Sends once: for changes that must not happen twice. */
  mutate: Call
  /** Sends until the server answers: for changes that are safe to repeat. */
  mutateWithRetry: Call
}

function dataOf<Data>({ data, error }: OperationResult<Data>): Data {
  if (error) throw error
  if (!data) throw new Error('The server answered with neither data nor an error.')
  return data
}

/** Makes a request speak for a token's player, and not for the cookie's. */
export const withToken = (token?: string): Partial<OperationContext> =>
  token === undefined ? {} : { fetchOptions: { headers: { authorization: `Bearer ${token}` } } }

/** Stops a request and its retries. One that has reached the server may still take effect. */
export const cancelledBy = (cancel?: AbortSignal): Partial<OperationContext> => ({
  cancel,
  fetch: (url, init) => fetchInTime(url, init, cancel),
})

/** Requests as promises. A refusal is thrown; `codeOf` and `messageOf` read it. */
export function useApi(token?: string): Api {
  const { client } = useClientHandle()
  const mutate: Call = async (document, variables, context) =>
    dataOf(await client.mutation(document, variables, { ...withToken(token), ...context }))
  return {
    query: async (document, variables, context) =>
      dataOf(await client.query(document, variables, { ...withToken(token), ...context })),
    mutate,
    mutateWithRetry: (document, variables, context) =>
      mutate(document, variables, { ...context, isRepeatable: true }),
  }
}
