import { computed, type Ref } from 'vue'
import { OwnListNamesDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'

/** Whether this browser made the list. The results link alone gives no say over it. */
export function useIsAuthor(listId: () => string | undefined): Readonly<Ref<boolean>> {
  const { data } = useData((query) => query(OwnListNamesDocument, {}))
  return computed(
    () => data.value?.mySharedLists.some(({ wordList }) => wordList.id === listId()) ?? false,
  )
}
