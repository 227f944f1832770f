import { computed, ref, type Ref } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import type { ProfileFragment } from '../../graphql/generated/operations.js'
import { me, refreshMe } from '../identity.js'

export interface Me {
  /** This browser's player: undefined until known, null if there is none. */
  me: Readonly<Ref<ProfileFragment | null | undefined>>
  problem: Readonly<Ref<string | undefined>>
  refresh: () => Promise<void>
}

/** The player, read anew for a page that shows their name or record. */
export function useMe(): Me {
  const isRead = ref(false)
  const problem = ref<string>()

  async function refresh(): Promise<void> {
    problem.value = await refreshMe().then(() => undefined, messageOf)
    isRead.value ||= problem.value === undefined
  }
  void refresh()

  return { me: computed(() => (isRead.value ? me.value : undefined)), problem, refresh }
}
