import { t } from '../../locales/i18n.js'
import type { Style } from './style.js'

/** The part of a style in which everyone guesses at the round's own board. */
export const SHARED_BOARD = {
  hasOwnBoards: false,
  onlookersPuzzleOf: ({ round }) => round?.puzzle ?? null,

  verdictOf({ round }) {
    if (round?.puzzle?.status !== 'WON') return t('rooms.reveal.unsolved')
    const { member, chatter, voteCount } = round.moves.at(-1) ?? {}
    const name = (member ?? chatter)?.name
    if (!name) return t('rooms.reveal.solvedTogether')
    if (!voteCount) return t('rooms.reveal.solvedBy', { name })
    return t('rooms.chat.solvedBy', { name, count: voteCount - 1 })
  },
} satisfies Partial<Style>
