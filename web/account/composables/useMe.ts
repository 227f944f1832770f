import { computed, ref, type Ref } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import type { ProfileFragment } from '../../graphql/generated/operations.js'
import { useWording } from '../../locales/wording.js'
import { me, refreshMe } from '../identity.js'

export interface Me {
  /** This browser's player: undefined until known, null if there is none. */
  me: Readonly<Ref<ProfileFragment | null | undefined>>
  problem: Readonly<Ref<string>>
  refresh: () => Promise<void>
}

/** The player, read anew for a page that shows their name or record. */
export function useMe(): Me {
  const isRead = ref(false)
  const problem = useWording()

  async function refresh(): Promise<void> {
    problem.value = await refreshMe().then(
      () => undefined,
      (error: unknown) => () => messageOf(error),
    )
    isRead.value ||= problem.value === ''
  }
  void refresh()

  return { me: computed(() => (isRead.value ? me.value : undefined)), problem, refresh }
}
