import { t } from '../../locales/i18n.js'
import { asWord } from '../../locales/tagging.js'
import { isLetter, type Member } from '../room.js'
import type { Style } from './style.js'

const isRacing = ({ status }: Member): boolean => status === 'IN_PROGRESS'

export const race: Style = {
  panel: 'lanes',
  hasOwnBoards: true,
  takesWordOutOfTurn: false,

  canGuess: (_room, member) => isRacing(member),
  isCalled: () => true,

  promptSeat({ member: { name, place }, canGuess, company }) {
    if (canGuess) return t('rooms.prompt.ownRace', { name })
    if (company.length > 1) return null
    return place === null ? t('rooms.prompt.raceLost') : t('rooms.prompt.raceWon', { place })
  },
  promptAll: ({ leaders }) =>
    t(leaders.some(({ place }) => place) ? 'rooms.prompt.raceOn' : 'rooms.prompt.race'),

  // On a shared device, "you" could be anyone.
  asideFor({ company }) {
    const results = company
      .filter((member) => member.status !== null && !isRacing(member))
      .map(
        ({ name, place }) =>
          `${name}: ${place ? t('rooms.race.place', { place }) : t('rooms.race.out')}`,
      )
    return company.length > 1 ? results.join(' · ') : null
  },

  describeOwnMove({ puzzle }, language) {
    const guess = puzzle?.guesses.at(-1)
    if (!guess || puzzle?.status !== 'IN_PROGRESS') return ''
    const { text, isHit } = guess
    const quoted = asWord(text, language)
    if (!isLetter(text)) return t('game.message.wrongWord', { word: quoted })
    return t(isHit ? 'game.message.hit' : 'game.message.miss', { letter: quoted })
  },

  verdictOf({ leaders, members, memberCount }) {
    const first = [...leaders, ...members].find(({ place }) => place === 1)
    if (first) return t('rooms.reveal.first', { name: first.name })
    const isUnsolved = leaders.length === memberCount && leaders.every(({ place }) => !place)
    return t(isUnsolved ? 'rooms.reveal.unsolved' : 'rooms.reveal.raceOver')
  },

  // No board is shared, so the word counts as found if anyone found it.
  onlookersPuzzleOf({ round, leaders }) {
    if (!round?.puzzle || round.word === null) return round?.puzzle ?? null
    return leaders.some(({ status }) => status === 'WON')
      ? { ...round.puzzle, status: 'WON', board: round.word.replaceAll('-', '‐') }
      : { ...round.puzzle, status: 'LOST' }
  },
}
