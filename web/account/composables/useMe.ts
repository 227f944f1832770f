import { useQuery } from '@urql/vue'
import { computed, type Ref } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import { MeDocument, type ProfileFragment } from '../../graphql/generated/operations.js'

export interface Me {
  /** This browser's player: undefined until known, null if there is none. */
  me: Readonly<Ref<ProfileFragment | null | undefined>>
  problem: Readonly<Ref<string | undefined>>
  refresh: () => Promise<void>
}

export function useMe(): Me {
  const query = useQuery({ query: MeDocument })
  const { data, error } = query
  return {
    me: computed(() => data.value?.me),
    problem: computed(() => error.value && messageOf(error.value)),
    async refresh() {
      await query.executeQuery()
    },
  }
}
