import { nextTick, type Ref, ref, shallowRef, watch } from 'vue'
import { socket } from '../graphql/connection.js'
import { ClassExistsDocument, ClassUpdatedDocument } from '../graphql/generated/operations.js'
import { useApi } from '../graphql/useApi.js'
import { useUpdates } from '../graphql/useUpdates.js'
import { applyChanges, readClass, type SchoolClass } from './school-class.js'

interface LiveClass {
  /** Undefined until it is known. */
  schoolClass: Readonly<Ref<SchoolClass | undefined>>
  /** Why it cannot be shown, or no longer. */
  failure: Readonly<Ref<unknown>>
}

export function useClass(id: string): LiveClass {
  const { query } = useApi()
  const schoolClass = shallowRef<SchoolClass>()
  const failure = shallowRef<unknown>()
  const isFollowing = ref(true)
  let isSocketNew = false

  const { refusal } = useUpdates(
    ClassUpdatedDocument,
    'id',
    () => (isFollowing.value ? id : undefined),
    ({ classUpdated: update }) => {
      isSocketNew = false
      if (update.class) schoolClass.value = readClass(update.class)
      if (schoolClass.value) applyChanges(schoolClass.value, update.changes)
    },
  )

  /** A socket keeps the cookie that it opened with, which a new or returning teacher has outgrown. */
  async function tryNewSocket(refused: Error): Promise<void> {
    if (isSocketNew) throw refused
    isSocketNew = true
    isFollowing.value = false
    await query(ClassExistsDocument, { id })
    socket.terminate()
    await nextTick()
    isFollowing.value = true
  }

  watch(refusal, (refused) => {
    if (refused) tryNewSocket(refused).catch((error: unknown) => (failure.value = error))
  })

  return { schoolClass, failure }
}
