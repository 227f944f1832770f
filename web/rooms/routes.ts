import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../locales/load.js'

const roomPage = withTexts('rooms', () => import('./RoomPage.vue'))

export const roomRoutes: RouteRecordRaw[] = [
  {
    path: '/rooms',
    component: withTexts('rooms', () => import('./StartPage.vue')),
    meta: { title: 'rooms.start.title' },
  },
  {
    path: '/join/:code?',
    component: withTexts(
      'rooms',
      withTexts('pupil', () => import('./JoinPage.vue')),
    ),
    props: true,
    meta: { title: 'rooms.join.title', outlivesPlayer: true },
  },
  { path: '/room/:id', component: roomPage, props: true, meta: { title: 'rooms.room.title' } },
  {
    path: '/room/:id/:view(screen)',
    component: roomPage,
    props: true,
    meta: { title: 'rooms.screen.title', isBare: true },
  },
  {
    path: '/room/:id/:view(overlay)',
    component: roomPage,
    props: true,
    meta: { title: 'rooms.overlay.title', isOverlay: true },
  },
]
