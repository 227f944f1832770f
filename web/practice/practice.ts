import { formatDay } from '../locales/i18n.js'

export const WORDS_IN_A_SITTING = 10

/** Whose words a page shows: with `listId`, those of whoever has the seat at that list. */
export interface Learner {
  listId?: string
  guestId?: string
}

export const formatMoment = (moment: string): string =>
  formatDay(moment, { weekday: 'long', hour: 'numeric', minute: '2-digit' })
