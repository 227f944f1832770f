import { onDemand } from '../../ui/on-demand.js'

export const PupilEntry = onDemand('pupil', () => import('./PupilEntry.vue'))
