import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../../locales/load.js'

export const authoringRoutes: RouteRecordRaw[] = [
  {
    path: '/lists',
    component: withTexts(
      'lists',
      withTexts('authoring', () => import('./ListsPage.vue')),
    ),
    meta: { title: 'authoring.title' },
  },
]
