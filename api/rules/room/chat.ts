// A stream's chat in a vote. Chatters vote and score as members do, but hold no place in the room.
import type { Language } from '../language.js'
import { lettersOf } from '../letters.js'
import { LIMITS } from '../limits.js'
import { parseGuess, refuseDigraph } from '../parsed-guess.js'
import { boardOf, findGuess, type Puzzle } from '../puzzle.js'
import { Refusal } from '../refusal.js'
import { fitsBoard, isLetter } from './boards.js'
import { hasChat, languageIn, type Chatter, type Room } from './room.js'

export interface ChatMessage {
  readonly senderId: string
  readonly name: string
  readonly text: string
}

export interface Relayed {
  readonly roundId: string
  /** The vote that the messages are meant for, if they are for no other. */
  readonly step?: number | null
  readonly messages: readonly ChatMessage[]
}

const ONE_LETTER = /^\p{L}\p{M}*$/u
const WORDS = /^\p{L}[\p{L}\p{M} '’-]+[.!?]*$/u

/** The letter or word that a message votes for. Null for small talk, and for what has been tried. */
function voteIn(message: string, puzzle: Puzzle, language: Language): string | null {
  // Chat programs add an invisible character to get a repeated message past Twitch.
  const text = message.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim()
  const { word } = puzzle.secret
  try {
    const parsed = parseGuess(text, language)
    if (findGuess(puzzle, parsed, language)) return null
    if (parsed.kind === 'LETTER') return ONE_LETTER.test(text) ? parsed.text : null
    refuseDigraph(parsed, word, language)
    const isTalk = !WORDS.test(text) || (text.includes(' ') && lettersOf(word).join('') === word)
    if (isTalk || !fitsBoard(parsed.text, boardOf(puzzle, language), language)) return null
    return parsed.text
  } catch (error) {
    if (error instanceof Refusal) return null
    throw error
  }
}

/** Past the limit, those with no vote make way, fewest points first; then the latest to come. */
function withinLimit(chatters: Chatter[]): Chatter[] {
  const excess = chatters.length - LIMITS.chattersPerRoom
  if (excess <= 0) return chatters
  const idle = chatters.filter(({ vote }) => vote === null)
  const leaving = new Set(idle.sort((one, other) => one.score - other.score).slice(0, excess))
  return chatters.filter((each) => !leaving.has(each)).slice(0, LIMITS.chattersPerRoom)
}

/** The same messages a second time change nothing, and so give the same object. */
export function relayChat(room: Room, { roundId, step, messages }: Relayed): Room {
  if (!hasChat(room)) {
    throw new Refusal('NO_CHAT', 'No chat plays here. Set hasChat, and the style VOTE.')
  }
  const { round, phase, isPaused, chat } = room
  const isOnTime = round?.id === roundId && (step ?? room.step) === room.step
  const puzzle = isOnTime && phase === 'PLAYING' && !isPaused ? round.puzzle : null
  const known = new Map(chat.chatters.map((each) => [each.id, each]))
  const chatters = new Map(known)

  for (const { senderId: id, name, text } of messages) {
    const { score = 0, roundScore = 0, vote: cast = null } = chatters.get(id) ?? {}
    const isSpent = cast !== null && !isLetter(cast)
    const vote = puzzle && !isSpent ? voteIn(text, puzzle, languageIn(room)) : null
    // Words are kept in the order of their sending, so that the first to solve can be named.
    if (vote !== null && !isLetter(vote)) chatters.delete(id)
    if (vote !== null || chatters.has(id))
      chatters.set(id, { id, name, score, roundScore, vote: vote ?? cast })
  }

  const kept = withinLimit([...chatters.values()])
  const missed = messages.length > 0 ? 0 : chat.missed
  const isAsBefore = ({ id, name, vote }: Chatter): boolean =>
    known.get(id)?.name === name && known.get(id)?.vote === vote
  if (missed === chat.missed && kept.every(isAsBefore)) return room
  return { ...room, chat: { chatters: kept, missed } }
}
