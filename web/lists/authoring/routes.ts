import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import { withTexts } from '../../locales/load.js'

// The invitation to play is worded with the other pages of a list.
const page = (load: () => Promise<Component>): (() => Promise<Component>) =>
  withTexts('lists', withTexts('authoring', load))

export const authoringRoutes: RouteRecordRaw[] = [
  {
    path: '/lists',
    component: page(() => import('./ListsPage.vue')),
    meta: { title: 'authoring.title' },
  },
  {
    path: '/lists/hardest',
    component: page(
      withTexts('practice', () => import('../../practice/teaching/HardestListPage.vue')),
    ),
    meta: { title: 'authoring.title' },
  },
  {
    path: '/lists/:id/edit',
    component: page(() => import('./EditListPage.vue')),
    props: true,
    meta: { title: 'authoring.edit.title' },
  },
  {
    path: '/lists/copy/:id',
    component: page(() => import('./CopyListPage.vue')),
    props: ({ params }) => ({ id: params.id, isGiven: true }),
    meta: { title: 'authoring.gift.title' },
  },
  {
    path: '/lists/:id/copy',
    component: page(() => import('./CopyListPage.vue')),
    props: true,
    meta: { title: 'authoring.copy.title' },
  },
]
