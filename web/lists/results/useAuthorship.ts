import { type Ref, shallowRef } from 'vue'
import {
  OwnResultsIdsDocument,
  RemoveFromListDocument,
  RenameOnListDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'

/** Whether this browser made the list. The results link alone gives no say over it. */
export function useIsAuthor(resultsId: string): Readonly<Ref<boolean>> {
  const isAuthor = shallowRef(false)
  useApi()
    .query(OwnResultsIdsDocument, {})
    .then(
      ({ mySharedLists }) =>
        (isAuthor.value = mySharedLists.some((own) => own.resultsId === resultsId)),
      // A visitor who has no player is refused.
      () => undefined,
    )
  return isAuthor
}

interface Moderation {
  rename: (name: string) => Promise<unknown>
  remove: () => Promise<unknown>
}

/** The page learns the outcome as every other does, from its subscription. */
export function useModeration(wordListId: string, playerId: string): Moderation {
  const { mutateWithRetry } = useApi()
  return {
    rename: (name) => mutateWithRetry(RenameOnListDocument, { wordListId, playerId, name }),
    remove: () => mutateWithRetry(RemoveFromListDocument, { wordListId, playerId }),
  }
}
