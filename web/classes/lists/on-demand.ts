// What the lists' pages show of classes. Someone who only sends a friend a word fetches none of it.
import { me } from '../../account/identity.js'
import { onDemand } from '../../ui/on-demand.js'

export const OwnClasses = onDemand('classes', () => import('./OwnClasses.vue'))

export const ListActions = onDemand('classes', () => import('./ListActions.vue'))

/** Whether a list may be a teacher's. */
export const suitsClass = ({ size }: { size: number | null }): boolean =>
  (size ?? 0) > 1 && !me.value?.className
