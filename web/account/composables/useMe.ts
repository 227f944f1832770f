import { computed, type Ref } from 'vue'
import type { ProfileFragment } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { me, refreshMe } from '../identity.js'

export interface Me {
  /** This browser's player: undefined until known, null if there is none. */
  me: Readonly<Ref<ProfileFragment | null | undefined>>
  problem: Readonly<Ref<string>>
  refresh: () => Promise<void>
}

/** The player, read anew for a page that shows their name or record. */
export function useMe(): Me {
  const { data: isRead, problem, refresh } = useData(() => refreshMe().then(() => true))
  return { me: computed(() => (isRead.value ? me.value : undefined)), problem, refresh }
}
