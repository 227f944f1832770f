import type { RouteRecordRaw } from 'vue-router'

export const sharedListRoutes: RouteRecordRaw[] = [
  {
    path: '/lists',
    component: () => import('./ListsPage.vue'),
    meta: { title: 'Share your words' },
  },
  {
    path: '/list/:id',
    component: () => import('./PlayListPage.vue'),
    props: true,
    meta: { title: 'Shared list' },
  },
  {
    path: '/results/:id',
    component: () => import('./ResultsPage.vue'),
    props: true,
    meta: { title: 'Results' },
  },
]
