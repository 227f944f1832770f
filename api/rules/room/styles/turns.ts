// One board, at which the members guess one after another.
import { Refusal } from '../../refusal.js'
import { closeShared, playShared, SHARED_BOARD } from '../boards.js'
import { guessersOf, isEveryGuesserAway, nextAfter, presentGuessersOf, withRound } from '../room.js'
import type { Style } from './style.js'

export const turns: Style = {
  ...SHARED_BOARD,
  defaultSeconds: 20,

  openStep(room) {
    const guesser = nextAfter(room.lastGuesser, guessersOf(room))
    return withRound({ ...room, lastGuesser: guesser ?? room.lastGuesser }, { guesser })
  },

  refuse(room, member) {
    // In a room that stands still, the turn is for whoever comes back first.
    if (member.number === room.round?.guesser || isEveryGuesserAway(room)) return
    throw new Refusal('ANOTHER_MEMBERS_TURN', "It is another member's turn. Wait for yours.")
  },

  play: (room, { member, parsed, outcome }) => ({
    room: playShared({ ...room, lastGuesser: member.number }, parsed, member),
    outcome,
    endsStep: true,
  }),

  isAwaited: ({ round }, member) => member.number === round?.guesser,

  isSpent(room) {
    const present = presentGuessersOf(room)
    const turn = room.round?.guesser ?? null
    if (present.length > 0) return !present.some(({ number }) => number === turn)
    return turn !== null && !room.members.some(({ number }) => number === turn)
  },

  closeWord: (room) => closeShared(withRound(room, { guesser: null })),
}
