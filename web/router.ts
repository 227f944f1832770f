import { createRouter, createWebHistory, START_LOCATION } from 'vue-router'
import { isConnectionLost } from './graphql/connection.js'
import GamePage from './pages/GamePage.vue'
import { sharedListRoutes } from './pages/lists/routes.js'

declare module 'vue-router' {
  interface RouteMeta {
    /** Goes in the browser's tab, and is read out on arrival. */
    title?: string
  }
}

export const router = createRouter({
  history: createWebHistory(),
  scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
  routes: [
    { path: '/', component: GamePage },
    {
      path: '/daily',
      component: () => import('./pages/DailyPage.vue'),
      meta: { title: 'Daily word' },
    },
    {
      path: '/stats',
      component: () => import('./pages/StatsPage.vue'),
      meta: { title: 'Statistics' },
    },
    {
      path: '/watch/:subject(game|player)/:id',
      name: 'watch',
      component: () => import('./pages/WatchPage.vue'),
      props: true,
      meta: { title: 'Watch' },
    },
    {
      path: '/settings',
      component: () => import('./pages/SettingsPage.vue'),
      meta: { title: 'Settings' },
    },
    {
      path: '/help',
      component: () => import('./pages/HelpPage.vue'),
      meta: { title: 'How to play' },
    },
    {
      path: '/sign-in',
      component: () => import('./pages/SignInPage.vue'),
      meta: { title: 'Sign in' },
    },
    ...sharedListRoutes,
    {
      path: '/:rest(.*)',
      component: () => import('./pages/NotFoundPage.vue'),
      meta: { title: 'Page not found' },
    },
  ],
})

// After an upgrade the old build's files are gone; loading the page afresh fetches the new ones.
router.onError((_error, to, from) => {
  if (from !== START_LOCATION && !isConnectionLost.value) location.assign(to.fullPath)
})
