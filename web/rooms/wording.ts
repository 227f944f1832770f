import { t } from '../locales/i18n.js'
import { asWord } from '../locales/tagging.js'
import { formatCode } from '../ui/code.js'
import { isLetter, type Move, type Room, type Seat, standingsOf } from './room.js'
import { styleOf } from './styles/index.js'

export const nameOf = (who: { name: string | null } | null): string =>
  who?.name ?? t('rooms.move.someone')

/** A wrong word can be any text at all, so it is named only where `namesWrongWord`. */
export function describeMove(move: Move, language: string, namesWrongWord: boolean): string {
  const { text, isHit } = move.guess
  const name = nameOf(move.member ?? move.chatter)
  const guess = asWord(text, language)
  const values = { name, letter: guess, guess, count: move.points }
  if (move.voteCount !== null && !isLetter(text)) return t('rooms.move.voteWord', values)
  if (move.voteCount !== null)
    return t(isHit ? 'rooms.move.voteHit' : 'rooms.move.voteMiss', values)
  if (isHit) return t(isLetter(text) ? 'rooms.move.hit' : 'rooms.move.word', values)
  return t(isLetter(text) || namesWrongWord ? 'rooms.move.miss' : 'rooms.move.wrongWord', values)
}

export function describeWinner(room: Room): string {
  const [first, second] = standingsOf(room)
  if (!first || first.score === 0) return t('rooms.podium.noPoints')
  return second?.rank === 1
    ? t('rooms.podium.tie')
    : t('rooms.podium.winner', { name: nameOf(first) })
}

/** Why the match stands still, if it does. */
function standstillOf({ isPaused, isDeserted }: Room): string | null {
  if (isPaused) return t('rooms.refusals.ROOM_PAUSED')
  return isDeserted ? t('rooms.prompt.paused') : null
}

function promptSeat(room: Room, seat: Seat): string | null {
  const { member, isSetter } = seat
  if (room.isPaused) return null
  if (room.phase === 'SETTING' && isSetter) return t('rooms.prompt.pick', { name: member.name })
  if (member.isAway) return t('rooms.prompt.away')
  if (room.phase === 'SETTING' || room.isDeserted) return null
  return isSetter ? t('rooms.prompt.ownWord') : styleOf(room).promptSeat(seat)
}

function promptAll(room: Room): string {
  const { phase, round } = room
  if (phase === 'SETTING') return t('rooms.prompt.picking', { name: round?.setter?.name ?? '' })
  return styleOf(room).promptAll(room)
}

/** Who is to do what or, at the reveal, how the word went. */
export function promptOf(room: Room, seat: Seat | null): string {
  const standstill = standstillOf(room)
  if (room.phase !== 'REVEAL')
    return (seat && promptSeat(room, seat)) ?? standstill ?? promptAll(room)
  const verdict = room.round?.puzzle ? styleOf(room).verdictOf(room) : t('rooms.reveal.takenDown')
  return standstill ? `${verdict}\u00a0· ${standstill}` : verdict
}

export const describeRound = ({ round, rounds }: Room): string =>
  t('rooms.room.round', { number: round?.number ?? 1, count: rounds })

export const nameRoom = ({ code }: Room): string =>
  t('rooms.room.heading', { code: formatCode(code) })

export const describeLobby = ({ memberCount: count }: Room): string =>
  count === 0 ? t('rooms.lobby.empty') : t('rooms.people.count', { count })
