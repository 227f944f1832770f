// One board, at which the members guess one after another.
import { Refusal } from '../../refusal.js'
import { closeShared, playShared, SHARED_BOARD } from '../boards.js'
import {
  guessersOf,
  presentGuessersOf,
  withMember,
  withRound,
  type Chatter,
  type Member,
  type Room,
} from '../room.js'
import type { Style } from './style.js'

/** In joining order. Those who are away are passed over, unless all are. */
function passTurn(room: Room): Room {
  const present = presentGuessersOf(room)
  const candidates = present.length > 0 ? present : guessersOf(room)
  const next = candidates.find(({ number }) => number > room.lastGuesser) ?? candidates[0]
  if (!next) return withRound(room, { guesser: null })
  const passed = withRound({ ...room, lastGuesser: next.number }, { guesser: next.number })
  return next.losesTurn ? passTurn(withMember(passed, next, { losesTurn: false })) : passed
}

/** In a deserted room, the turn is for whoever comes back first. */
function hasTurn(room: Room, member: Member): boolean {
  const holder = presentGuessersOf(room).find(({ number }) => number === room.round?.guesser)
  return !holder || holder.number === member.number
}

export const turns: Style = {
  ...SHARED_BOARD,
  defaultSeconds: 20,

  openStep: passTurn,

  refuse(room, member, { kind }) {
    if (hasTurn(room, member) || (kind === 'WORD' && member.wrongWords.length === 0)) return
    throw new Refusal('ANOTHER_MEMBERS_TURN', "It is another member's turn. Wait for yours.")
  },

  play(room, { member, parsed, outcome }) {
    const isInTurn = hasTurn(room, member)
    if (!isInTurn && outcome === 'MISS') {
      const forfeit = { wrongWords: [parsed.text], losesTurn: true }
      return { room: withMember(room, member, forfeit), outcome }
    }
    // One whose turn is cut short has the first of the next word.
    const lastGuesser = isInTurn ? member.number : room.lastGuesser - 1
    const credit = { member: member.number, voteCount: null }
    const isSender = (each: Member | Chatter): boolean =>
      'number' in each && each.number === member.number
    const played = playShared({ ...room, lastGuesser }, parsed, isSender, credit)
    return { room: played, outcome, endsStep: true }
  },

  isAwaited: ({ round }, member) => member.number === round?.guesser,

  isSpent(room) {
    const present = presentGuessersOf(room)
    const turn = room.round?.guesser ?? null
    if (present.length > 0) return !present.some(({ number }) => number === turn)
    return turn !== null && !room.members.some(({ number }) => number === turn)
  },

  closeWord: (room) => closeShared(withRound(room, { guesser: null })),
}
