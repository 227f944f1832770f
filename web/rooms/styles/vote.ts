import { t } from '../../locales/i18n.js'
import { isLetter } from '../room.js'
import { SHARED_BOARD } from './shared-board.js'
import type { Style } from './style.js'

export const vote: Style = {
  ...SHARED_BOARD,
  panel: 'votes',
  takesWordOutOfTurn: false,

  canGuess: (_room, _member, cast) => cast === null || isLetter(cast),
  // Once a word, not at each of its votes.
  isCalled: () => true,

  promptSeat({ member: { name }, vote: letter, canGuess, hasSolved }) {
    if (hasSolved) return t('rooms.prompt.voteSolved')
    if (letter === null) return t('rooms.prompt.ownVote', { name })
    return canGuess ? t('rooms.prompt.voted', { letter }) : t('rooms.prompt.voteSpent')
  },
  promptAll: () => t('rooms.prompt.vote'),
}
