import { t } from '../../locales/i18n.js'
import type { Style } from './style.js'

/** The part of a style in which everyone guesses at the round's own board. */
export const SHARED_BOARD = {
  isOneStep: false,
  hasOwnBoards: false,
  onlookersPuzzleOf: ({ round }) => round?.puzzle ?? null,

  verdictOf({ round }) {
    if (round?.puzzle?.status !== 'WON') return t('rooms.reveal.unsolved')
    const name = round.moves.at(-1)?.member?.name
    return name ? t('rooms.reveal.solvedBy', { name }) : t('rooms.reveal.solvedTogether')
  },
} satisfies Partial<Style>
