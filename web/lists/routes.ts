import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../locales/load.js'
import { authoringRoutes } from './authoring/routes.js'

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
    props: true,
    meta: { title: 'lists.results.title', outlivesPlayer: true },
  },
]
