import { createRouter, createWebHistory, START_LOCATION } from 'vue-router'
import { classRoutes } from './classes/routes.js'
import { canLoadPages } from './device/offline.js'
import GamePage from './game/GamePage.vue'
import { sharedListRoutes } from './lists/routes.js'
import type { TextKey } from './locales/i18n.js'
import { withTexts } from './locales/load.js'
import { practiceRoutes } from './practice/routes.js'
import { roomRoutes } from './rooms/routes.js'

declare module 'vue-router' {
  interface RouteMeta {
    /** Goes in the browser's tab, and is read out on arrival. */
    title?: TextKey
    /** It has the window to itself, with no header. */
    isBare?: boolean
    /** It lies over a stream's video. */
    isOverlay?: boolean
    /** Whether the page stays when this browser's player changes. Any other starts afresh. */
    outlivesPlayer?: boolean
  }
}

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
  routes: [
    { path: '/', component: GamePage },
    {
      path: '/daily',
      component: withTexts('daily', () => import('./game/DailyPage.vue')),
      meta: { title: 'game.daily.title' },
    },
    {
      path: '/climb',
      component: withTexts('climb', () => import('./climb/ClimbPage.vue')),
      meta: { title: 'game.climb' },
    },
    {
      path: '/stats',
      component: withTexts(['account', 'practice'], () => import('./account/StatsPage.vue')),
      meta: { title: 'account.stats.title' },
    },
    {
      path: '/watch/:subject(game|player)/:id',
      name: 'watch',
      component: withTexts(['watch', 'climb'], () => import('./watch/WatchPage.vue')),
      props: true,
      meta: { title: 'watch.title', outlivesPlayer: true },
    },
    {
      path: '/settings',
      component: withTexts('account', () => import('./account/SettingsPage.vue')),
      meta: { title: 'account.settings', outlivesPlayer: true },
    },
    {
      path: '/help',
      component: withTexts('help', () => import('./help/HelpPage.vue')),
      meta: { title: 'common.howToPlay', outlivesPlayer: true },
    },
    {
      path: '/sign-in',
      component: withTexts('account', () => import('./account/SignInPage.vue')),
      meta: { title: 'account.signIn.title', outlivesPlayer: true },
    },
    ...sharedListRoutes,
    ...practiceRoutes,
    ...roomRoutes,
    ...classRoutes,
    {
      path: '/pupil',
      component: withTexts('pupil', () => import('./classes/pupil/PupilPage.vue')),
      meta: { title: 'pupil.home.title', outlivesPlayer: true },
    },
    {
      path: '/:rest(.*)',
      component: () => import('./ui/NotFoundPage.vue'),
      meta: { title: 'common.notFound.title', outlivesPlayer: true },
    },
  ],
})

// After an upgrade the old build's files are gone; loading the page afresh fetches the new ones.
router.onError((_error, to, from) => {
  if (from !== START_LOCATION && canLoadPages()) location.assign(to.fullPath)
})
