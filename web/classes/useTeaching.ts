import { createSharedComposable, useEventListener } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { switches } from '../account/identity.js'
import { client } from '../graphql/client.js'
import { TeachingDocument, type TeachingQuery } from '../graphql/generated/operations.js'
import { createQueue } from '../graphql/queue.js'
import { request } from '../graphql/requests.js'

interface Teaching {
  /** Undefined until it is known. */
  teaching: Readonly<Ref<TeachingQuery | undefined>>
  failure: Readonly<Ref<unknown>>
  refresh: () => Promise<void>
}

/** This browser's classes, and whether its sign-in link is saved. A page's parts share one read. */
export const useTeaching = createSharedComposable((): Teaching => {
  const teaching = shallowRef<TeachingQuery>()
  const failure = shallowRef<unknown>()
  const enqueue = createQueue()

  const refresh = (): Promise<void> =>
    enqueue(async () => {
      try {
        teaching.value = await request(client, 'query', TeachingDocument, {})
        failure.value = undefined
      } catch (error) {
        failure.value = error
      }
    })

  watch(switches, refresh, { immediate: true })
  useEventListener(document, 'visibilitychange', () => document.hidden || void refresh())
  return { teaching, failure, refresh }
})
