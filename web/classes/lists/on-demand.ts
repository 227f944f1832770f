// What the lists' pages show of classes. Someone who only sends a friend a word fetches none of it.
import { defineAsyncComponent } from 'vue'
import { me } from '../../account/identity.js'
import { withTexts } from '../../locales/load.js'

export const TeacherCorner = defineAsyncComponent(
  withTexts('classes', () => import('./TeacherCorner.vue')),
)

export const OwnClasses = defineAsyncComponent(
  withTexts('classes', () => import('./OwnClasses.vue')),
)

export const ListActions = defineAsyncComponent(
  withTexts('classes', () => import('./ListActions.vue')),
)

/** Whether a list may be a teacher's. */
export const suitsClass = ({ size }: { size: number | null }): boolean =>
  (size ?? 0) > 1 && !me.value?.className
