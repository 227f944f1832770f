import { createSharedComposable, useEventListener } from '@vueuse/core'
import { switches } from '../account/identity.js'
import { TeachingDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'

/** This browser's classes, and whether its sign-in link is saved. A page's parts share one read. */
export const useTeaching = createSharedComposable(() => {
  const { data, problem, refresh } = useData((query) => query(TeachingDocument, {}), [switches])
  useEventListener(document, 'visibilitychange', () => document.hidden || void refresh())
  return { teaching: data, problem, refresh }
})
