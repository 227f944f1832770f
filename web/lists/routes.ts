import type { RouteLocationNormalized, RouteRecordRaw } from 'vue-router'
import { withTexts } from '../locales/load.js'
import { authoringRoutes } from './authoring/routes.js'

/** With `?class=ID`, a page shows only that class's pupils. */
const withClass = ({ params, query }: RouteLocationNormalized): Record<string, unknown> => ({
  id: params.id,
  classId: typeof query.class === 'string' ? query.class : undefined,
})

export const sharedListRoutes: RouteRecordRaw[] = [
  ...authoringRoutes,
  {
    path: '/list/:id',
    component: withTexts('lists', () => import('./playing/PlayListPage.vue')),
    props: true,
    meta: { title: 'lists.play.title' },
  },
  {
    path: '/results/:id',
    component: withTexts('lists', () => import('./results/ResultsPage.vue')),
    props: withClass,
    meta: { title: 'lists.results.title', outlivesPlayer: true },
  },
  {
    path: '/projector/:id',
    component: withTexts('lists', () => import('./results/ProjectorPage.vue')),
    props: withClass,
    // The class needs the room, and the menu leads to the author's words.
    meta: { title: 'lists.results.projector', isBare: true, outlivesPlayer: true },
  },
]
