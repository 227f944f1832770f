import { computed, type Ref } from 'vue'
import {
  OwnListIdsDocument,
  RemoveFromListDocument,
  RenameOnListDocument,
} from '../../graphql/generated/operations.js'
import { useApi, useData } from '../../graphql/useApi.js'

/** Whether this browser made the list. The results link alone gives no say over it. */
export function useIsAuthor(listId: () => string | undefined): Readonly<Ref<boolean>> {
  const { data } = useData((query) => query(OwnListIdsDocument, {}))
  return computed(
    () => data.value?.mySharedLists.some(({ wordList }) => wordList.id === listId()) ?? false,
  )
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
