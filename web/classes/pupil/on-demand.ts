import { defineAsyncComponent } from 'vue'
import { withTexts } from '../../locales/load.js'

export const PupilEntry = defineAsyncComponent(withTexts('pupil', () => import('./PupilEntry.vue')))
