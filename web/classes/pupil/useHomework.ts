import { useEventListener, useIntervalFn } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { myId, refreshMe } from '../../account/identity.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  MyAssignmentsDocument,
  type MyAssignmentsQuery,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'

// A class waits on this page while its teacher sets the list.
const READ_EVERY_MS = 10_000

interface Home {
  /** Undefined until it is known. */
  home: Readonly<Ref<MyAssignmentsQuery | undefined>>
  problem: Readonly<Ref<string>>
}

/** A pupil's lists. Anyone else is sent to show a card. */
export function useHomework(): Home {
  const { query } = useApi()
  const { enqueue, goTo } = usePage()
  const home = shallowRef<MyAssignmentsQuery>()
  const problem = useWording()
  let waiting = 0

  async function read(): Promise<void> {
    const found = await query(MyAssignmentsDocument, {}).catch((error: unknown) => {
      if (codeOf(error) !== 'UNAUTHENTICATED') throw error
    })
    home.value = found?.me?.className ? found : undefined
    problem.value = undefined
    if (home.value) return
    await refreshMe()
    await goTo({ path: '/join', replace: true })
  }

  function refresh(): void {
    waiting++
    enqueue(read)
      .catch((error: unknown) => (problem.value = () => messageOf(error)))
      .finally(() => waiting--)
  }

  function refreshIfSeen(): void {
    if (!document.hidden && waiting === 0) refresh()
  }

  watch(myId, (id) => {
    if (home.value && home.value.me?.id !== id) home.value = undefined
    if (!home.value) refresh()
  })
  useIntervalFn(refreshIfSeen, READ_EVERY_MS)
  useEventListener(document, 'visibilitychange', refreshIfSeen)
  refresh()
  return { home, problem }
}
