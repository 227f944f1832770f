import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../../locales/load.js'

export const pupilRoute: RouteRecordRaw = {
  path: '/pupil',
  component: withTexts('pupil', () => import('./PupilPage.vue')),
  meta: { title: 'pupil.home.title', outlivesPlayer: true },
}
