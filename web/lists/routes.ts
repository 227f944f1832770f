import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../locales/load.js'

export const sharedListRoutes: RouteRecordRaw[] = [
  {
    path: '/lists',
    component: withTexts('lists', () => import('./ListsPage.vue')),
    meta: { title: 'lists.title' },
  },
  {
    path: '/list/:id',
    component: withTexts('lists', () => import('./PlayListPage.vue')),
    props: true,
    meta: { title: 'lists.play.title' },
  },
  {
    path: '/results/:id',
    component: withTexts('lists', () => import('./ResultsPage.vue')),
    props: true,
    meta: { title: 'lists.results.title' },
  },
]
