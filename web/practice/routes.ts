import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../locales/load.js'

export const practiceRoutes: RouteRecordRaw[] = [
  {
    path: '/practice/:view(words)?',
    component: withTexts('practice', () => import('./PracticePage.vue')),
    props: true,
    meta: { title: 'practice.title' },
  },
]
