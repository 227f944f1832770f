import { t } from '../../locales/i18n.js'
import { SHARED_BOARD } from './shared-board.js'
import type { Style } from './style.js'

export const turns: Style = {
  ...SHARED_BOARD,
  panel: 'standings',
  takesWordOutOfTurn: true,

  canGuess: (room, { id }) => room.round?.guesser?.id === id || room.isDeserted,
  isCalled: ({ canGuess }) => canGuess,

  promptSeat: ({ member: { name }, canGuess }) =>
    canGuess ? t('rooms.prompt.ownTurn', { name }) : null,
  asideFor: ({ canTryWord }) => (canTryWord ? t('rooms.prompt.tryWord') : null),
  promptAll: ({ round }) =>
    round?.guesser ? t('rooms.prompt.turn', { name: round.guesser.name }) : t('rooms.lobby.empty'),
}
