import { t } from '../locales/i18n.js'
import { inLanguage } from '../locales/tagging.js'
import { isLetter, isPaused, type Move, type Room, type Seat } from './room.js'

/** A wrong word can be any text at all, so it is named only where `namesWrongWord`. */
export function describeMove(move: Move, language: string, namesWrongWord: boolean): string {
  const { text, isHit } = move.guess
  const name = move.member?.name ?? t('rooms.move.someone')
  const guess = inLanguage(text, language)
  const values = { name, letter: guess, guess, count: move.points }
  if (move.voteCount !== null)
    return t(isHit ? 'rooms.move.voteHit' : 'rooms.move.voteMiss', values)
  if (isHit) return t(isLetter(text) ? 'rooms.move.hit' : 'rooms.move.word', values)
  return t(isLetter(text) || namesWrongWord ? 'rooms.move.miss' : 'rooms.move.wrongWord', values)
}

/** What the latest guess at a racer's own board did. */
export function describeRace({ puzzle }: Seat, language: string): string {
  const guess = puzzle?.guesses.at(-1)
  if (!guess || puzzle?.status !== 'IN_PROGRESS') return ''
  const { text, isHit } = guess
  const quoted = inLanguage(text, language)
  if (!isLetter(text)) return t('game.message.wrongWord', { word: quoted })
  return t(isHit ? 'game.message.hit' : 'game.message.miss', { letter: quoted })
}

function verdictOf({ style, round, leaders, members, memberCount }: Room): string {
  if (style === 'RACE') {
    const first = [...leaders, ...members].find(({ place }) => place === 1)
    if (first) return t('rooms.reveal.first', { name: first.name })
    const isUnsolved = leaders.length === memberCount && leaders.every(({ place }) => !place)
    return t(isUnsolved ? 'rooms.reveal.unsolved' : 'rooms.reveal.raceOver')
  }
  if (round?.puzzle?.status !== 'WON') return t('rooms.reveal.unsolved')
  const name = round.moves.at(-1)?.member?.name
  return name ? t('rooms.reveal.solvedBy', { name }) : t('rooms.reveal.solvedTogether')
}

export function describeWinner({ leaders: [first, second] }: Room): string {
  if (!first || first.score === 0) return t('rooms.podium.noPoints')
  return second?.rank === 1 ? t('rooms.podium.tie') : t('rooms.podium.winner', { name: first.name })
}

function promptForSeat({ phase, style }: Room, seat: Seat): string | null {
  const { member, vote, isSetter, canGuess } = seat
  const { name, place } = member
  if (phase === 'SETTING') return isSetter ? t('rooms.prompt.pick', { name }) : null
  if (member.isAway) return t('rooms.prompt.away')
  if (isSetter) return t('rooms.prompt.ownWord')
  if (style === 'TURNS') return canGuess ? t('rooms.prompt.ownTurn', { name }) : null
  if (style === 'VOTE') {
    if (vote === null) return t('rooms.prompt.ownVote', { name })
    return canGuess ? t('rooms.prompt.voted', { letter: vote }) : t('rooms.prompt.voteSpent')
  }
  if (canGuess) return t('rooms.prompt.ownRace', { name })
  return place === null ? t('rooms.prompt.raceLost') : t('rooms.prompt.raceWon', { place })
}

function promptForAll(room: Room): string {
  const { phase, style, round } = room
  if (phase === 'SETTING') return t('rooms.prompt.picking', { name: round?.setter?.name ?? '' })
  if (isPaused(room)) return t('rooms.prompt.paused')
  if (style !== 'TURNS') return t(style === 'VOTE' ? 'rooms.prompt.vote' : 'rooms.prompt.race')
  return round?.guesser
    ? t('rooms.prompt.turn', { name: round.guesser.name })
    : t('rooms.lobby.empty')
}

/** Who is to do what or, at the reveal, how the word went. */
export function promptOf(room: Room, seat: Seat | null): string {
  if (room.phase === 'REVEAL') return verdictOf(room)
  return (seat && promptForSeat(room, seat)) ?? promptForAll(room)
}

export const describeRound = ({ round, rounds }: Room): string =>
  t('rooms.room.round', { number: round?.number ?? 1, count: rounds })
