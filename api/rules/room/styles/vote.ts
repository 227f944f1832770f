// One board, on which the letter with the most votes is played.
import { isRightWord } from '../../parsed-guess.js'
import { Refusal } from '../../refusal.js'
import { closeShared, isLetter, playShared, SHARED_BOARD } from '../boards.js'
import {
  contestantsOf,
  isChatPresent,
  languageIn,
  presentGuessersOf,
  withContestants,
  withMember,
  type Contestant,
  type Room,
} from '../room.js'
import type { Style } from './style.js'

// Bounds what a member can store. Only votes that play no letter could make a round this long.
const WRONG_WORDS_REMEMBERED = 40

export interface LetterVotes {
  readonly letter: string
  readonly count: number
}

/** The letters of the open vote: most votes first, then in alphabet order. */
export function countVotes(room: Room): LetterVotes[] {
  const counts = new Map<string | null, number>()
  for (const { vote } of contestantsOf(room)) counts.set(vote, (counts.get(vote) ?? 0) + 1)
  return languageIn(room)
    .alphabet.map((letter) => ({ letter, count: counts.get(letter) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count)
}

const dropVotes = (room: Room): Room => withContestants(room, () => ({ vote: null }))

/** Whether someone has sent the right word in the open vote. Only they may know. */
export function hasSolved(room: Room, { vote }: Contestant): boolean {
  const word = room.round?.puzzle?.secret.word
  if (vote === null || word === undefined || isLetter(vote)) return false
  return isRightWord(vote, word, languageIn(room))
}

/** Null if nobody has sent it. */
function playRightWord(room: Room): Room | null {
  const isSolver = (each: Contestant): boolean => hasSolved(room, each)
  const solvers = contestantsOf(room).filter(isSolver)
  const [first, second] = solvers
  if (!first?.vote) return null
  const credit = {
    member: !second && 'number' in first ? first.number : null,
    chatter: solvers.find((each) => 'id' in each)?.id,
    voteCount: second ? solvers.length : null,
  }
  return playShared(room, { kind: 'WORD', text: first.vote }, isSolver, credit)
}

function playLeadingLetter(room: Room): Room {
  const [most] = countVotes(room)
  if (!most) return room
  const credit = { member: null, voteCount: most.count }
  return playShared(
    room,
    { kind: 'LETTER', text: most.letter },
    ({ vote }) => vote === most.letter,
    credit,
  )
}

export const vote: Style = {
  ...SHARED_BOARD,
  defaultSeconds: 15,

  refuse(_room, member) {
    if (member.vote === null || isLetter(member.vote)) return
    throw new Refusal('VOTE_SPENT', 'Your word used up your vote. Wait for the next one.')
  },

  play(room, { member, parsed, outcome }) {
    const { kind, text } = parsed
    if (kind === 'LETTER') {
      return { room: member.vote === text ? room : withMember(room, member, { vote: text }) }
    }
    if (outcome === 'HIT') return { room: withMember(room, member, { vote: text }), outcome }
    const wrongWords = [...member.wrongWords, text].slice(-WRONG_WORDS_REMEMBERED)
    return { room: withMember(room, member, { vote: text, wrongWords }), outcome }
  },

  isAwaited: (_room, member) => member.vote === null,

  isSpent(room) {
    // Nobody knows how many more of a chat will vote.
    if (isChatPresent(room)) return false
    const present = presentGuessersOf(room)
    return present.length > 0 && present.every((member) => member.vote !== null)
  },

  closeStep: (room) => dropVotes(playRightWord(room) ?? playLeadingLetter(room)),

  closeWord: (room) => closeShared(dropVotes(playRightWord(room) ?? room)),
}
