import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../locales/load.js'

export const classRoutes: RouteRecordRaw[] = [
  {
    path: '/classes',
    component: withTexts('classes', () => import('./ClassesPage.vue')),
    meta: { title: 'classes.title' },
  },
  {
    path: '/class/:id/:view(cards|pupil|list)?/:subjectId?',
    component: withTexts(['classes', 'practice'], () => import('./ClassPage.vue')),
    props: true,
    meta: { title: 'classes.class.title' },
  },
]
