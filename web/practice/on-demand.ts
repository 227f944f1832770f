// What other pages show of practice, each fetched with its texts.
import { onDemand } from '../ui/on-demand.js'

export const MyWordsLink = onDemand('practice', () => import('./MyWordsLink.vue'))

export const MakeListButton = onDemand('practice', () => import('./teaching/MakeListButton.vue'))
