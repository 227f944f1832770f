import { onDemand } from '../../ui/on-demand.js'

export const UnsavedClasses = onDemand('classes', () => import('./UnsavedClasses.vue'))

export const LinkReminder = onDemand('classes', () => import('./LinkReminder.vue'))
