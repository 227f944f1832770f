import { useQuery } from '@urql/vue'
import { computed, type Ref } from 'vue'
import {
  GameChoicesDocument,
  HostListsDocument,
  type ListChoiceFragment,
} from '../../graphql/generated/operations.js'

export function useInstalledLists(): Readonly<Ref<ListChoiceFragment[]>> {
  const { data } = useQuery({ query: GameChoicesDocument })
  return computed(() => data.value?.wordLists ?? [])
}

export function useHostLists(): Readonly<Ref<{ id: string; name: string }[]>> {
  const { data } = useQuery({ query: HostListsDocument })
  return computed(() => data.value?.mySharedLists.map(({ wordList }) => wordList) ?? [])
}
