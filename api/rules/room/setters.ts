// Members who set words for each other: whose turn it is, and what it earns.
import { earn, hasChat, isAway, isInMatch, withEach, type Member, type Room } from './room.js'
import { styleOf } from './styles/index.js'

const queueOf = ({ members }: Room): Member[] =>
  members.toSorted((one, other) => one.queuedAt - other.queuedAt)

/** The list takes the turn of one who is away, so that nobody else sets twice. */
export function takeNextSetter(room: Room): { room: Room; setter: number | null } {
  const [next, guesser] = room.options.membersSetWords ? queueOf(room) : []
  if (!next || !(guesser || hasChat(room))) return { room, setter: null }
  return {
    room: withEach(room, (member) => member === next && { queuedAt: room.version }),
    setter: isAway(next) ? null : next.number,
  }
}

/** A leaver takes along the rounds that they would have set. */
export function matchRoundsWithout(room: Room, leaver: Member): number | null {
  const { matchRounds, round, members, options } = room
  if (matchRounds === null || !round || !options.membersSetWords || !isInMatch(room))
    return matchRounds
  const roundsFromTheirs = matchRounds - round.number - queueOf(room).indexOf(leaver)
  return matchRounds - Math.max(Math.ceil(roundsFromTheirs / members.length), 0)
}

export function paySetter(room: Room): Room {
  const points = styleOf(room).attemptsCost(room)
  return withEach(room, (each) => each.number === room.round?.setter && earn(each, points))
}
