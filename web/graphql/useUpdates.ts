import { type CombinedError, type TypedDocumentNode, useSubscription } from '@urql/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, watch } from 'vue'
import { socket } from './connection.js'
import { isServerError, isTransient } from './errors.js'

const RESUBSCRIBE_AFTER_MS = 2000

const willPass = (error: CombinedError | undefined): boolean =>
  isTransient(error) || isServerError(error)

/**
 * Calls `onUpdate` with the current state and each change, for as long as there is an id.
 * Before an update that `isAfterGap`, others may have been missed.
 */
export function useUpdates<Data, Variables extends Record<string, unknown>>(
  document: TypedDocumentNode<Data, Variables>,
  argument: keyof Variables,
  getId: () => string | undefined,
  onUpdate: (data: Data, isAfterGap: boolean) => void,
  otherVariables?: Readonly<Ref<Partial<Variables>>>,
): { refusal: Readonly<Ref<CombinedError | undefined>> } {
  const id = computed(getId)
  let isAfterGap = true
  const markGap = (): void => void (isAfterGap = true)
  onScopeDispose(socket.on('connected', markGap))
  watch(id, markGap)

  const subscription = useSubscription<Data>(
    {
      query: document,
      variables: computed(() => ({ ...otherVariables?.value, [argument]: id.value })),
      pause: computed(() => id.value === undefined),
    },
    // Watching `data` instead would skip events that arrive in the same tick.
    (_previous, data) => {
      onUpdate(data, isAfterGap)
      isAfterGap = false
      return data
    },
  )

  const { error } = subscription

  // graphql-ws resubscribes after a lost socket, but not after an error from the server.
  const resubscribe = useTimeoutFn(
    () => {
      markGap()
      if (id.value !== undefined) subscription.executeSubscription()
    },
    RESUBSCRIBE_AFTER_MS,
    { immediate: false },
  )
  watch(error, (latest) => {
    if (willPass(latest)) resubscribe.start()
  })

  return { refusal: computed(() => (willPass(error.value) ? undefined : error.value)) }
}
