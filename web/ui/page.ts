import { inject, type InjectionKey, onScopeDispose, provide } from 'vue'
import { type RouteLocationRaw, useRouter } from 'vue-router'
import { createQueue, type Queue } from '../graphql/queue.js'

/** One visit to a route's page, shared by all its components. */
interface Page {
  /** Aborts when the player leaves. */
  left: AbortSignal
  /** For requests whose replies must not overtake each other. */
  enqueue: Queue
  /** Does nothing once the player has left, so that a late reply cannot fetch them back. */
  goTo: (to: RouteLocationRaw) => Promise<void>
}

const PAGE: InjectionKey<Page> = Symbol()

export function providePage(): void {
  const router = useRouter()
  const visit = new AbortController()
  onScopeDispose(() => visit.abort())
  provide(PAGE, {
    left: visit.signal,
    enqueue: createQueue(),
    async goTo(to) {
      if (!visit.signal.aborted) await router.push(to)
    },
  })
}

export function usePage(): Page {
  const page = inject(PAGE)
  if (!page) throw new Error('This component belongs inside a RoutedPage.')
  return page
}
