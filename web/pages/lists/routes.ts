import type { RouteRecordRaw } from 'vue-router'

export const sharedListRoutes: RouteRecordRaw[] = []
