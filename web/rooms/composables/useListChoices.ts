import { computed, type Ref } from 'vue'
import {
  GameChoicesDocument,
  HostListsDocument,
  type ListChoiceFragment,
} from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'

export function useInstalledLists(): Readonly<Ref<ListChoiceFragment[]>> {
  const { data } = useData((query) => query(GameChoicesDocument, {}))
  return computed(() => data.value?.wordLists ?? [])
}

export function useHostLists(): Readonly<Ref<{ id: string; name: string }[]>> {
  const { data } = useData((query) => query(HostListsDocument, {}))
  return computed(() => data.value?.mySharedLists.map(({ wordList }) => wordList) ?? [])
}
