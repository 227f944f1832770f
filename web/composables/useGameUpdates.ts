import { type CombinedError, useSubscription } from '@urql/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, type Ref, watch } from 'vue'
import { codeOf, isTransient } from '../graphql/errors.js'
import { GameUpdatedDocument } from '../graphql/generated/operations.js'
import type { Game } from '../lib/game.js'

const RESUBSCRIBE_AFTER_MS = 2000

const willPass = (error: CombinedError | undefined): boolean =>
  isTransient(error) || codeOf(error) === 'INTERNAL'

/** Calls `onGame` with the current state and each change, for as long as there is an id. */
export function useGameUpdates(
  argument: 'gameId' | 'playerId' | 'resultsId',
  getId: () => string | undefined,
  onGame: (game: Game) => void,
): { refusal: Readonly<Ref<CombinedError | undefined>> } {
  const id = computed(getId)
  const subscription = useSubscription(
    {
      query: GameUpdatedDocument,
      variables: computed(() => ({ [argument]: id.value })),
      pause: computed(() => id.value === undefined),
    },
    // Watching `data` instead would skip events that arrive in the same tick.
    (_previous, data) => {
      onGame(data.gameUpdated)
      return data
    },
  )

  const { error } = subscription

  // graphql-ws resubscribes after a lost socket, but not after an error from the server.
  const resubscribe = useTimeoutFn(
    () => {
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
