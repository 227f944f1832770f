// One board, on which the letter with the most votes is played.
import { Refusal } from '../../refusal.js'
import { closeShared, isLetter, playShared, SHARED_BOARD } from '../boards.js'
import { guessersOf, languageIn, withMember, type Room } from '../room.js'
import type { Style } from './style.js'

// More than a round has letters to vote on. Only votes that play no letter can outrun it.
const WRONG_WORDS_REMEMBERED = 40

export interface LetterVotes {
  readonly letter: string
  readonly count: number
}

/** The letters of the open vote: most votes first, then in alphabet order. */
export function countVotes(room: Room): LetterVotes[] {
  const counts = new Map<string | null, number>()
  for (const { vote } of room.members) counts.set(vote, (counts.get(vote) ?? 0) + 1)
  return languageIn(room)
    .alphabet.map((letter) => ({ letter, count: counts.get(letter) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count)
}

function dropVotes(room: Room): Room {
  return { ...room, members: room.members.map((member) => ({ ...member, vote: null })) }
}

export const vote: Style = {
  ...SHARED_BOARD,
  defaultSeconds: 15,

  refuse(_room, member) {
    if (member.vote === null || isLetter(member.vote)) return
    throw new Refusal('VOTE_SPENT', 'A wrong word used up your vote. Wait for the next one.')
  },

  play(room, { member, parsed, outcome }) {
    const { kind, text } = parsed
    if (kind === 'LETTER') {
      return { room: member.vote === text ? room : withMember(room, member, { vote: text }) }
    }
    if (outcome === 'HIT')
      return { room: playShared(room, parsed, member), outcome, endsStep: true }
    const wrongWords = [...member.wrongWords, text].slice(-WRONG_WORDS_REMEMBERED)
    return { room: withMember(room, member, { vote: text, wrongWords }), outcome }
  },

  isAwaited: (_room, member) => member.vote === null,

  isSpent(room) {
    const guessers = guessersOf(room)
    return guessers.length > 0 && guessers.every((member) => member.vote !== null)
  },

  closeStep(room) {
    const [most] = countVotes(room)
    return dropVotes(most ? playShared(room, { kind: 'LETTER', text: most.letter }, null) : room)
  },

  closeWord: (room) => closeShared(dropVotes(room)),
}
