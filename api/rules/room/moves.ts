// What members send: guesses, votes, and words for the others.
import type { Entry } from '../entry.js'
import { isSameWord, parseGuess, refuseDigraph, type ParsedGuess } from '../parsed-guess.js'
import { boardOf, findGuess, guess, type Puzzle } from '../puzzle.js'
import { Refusal } from '../refusal.js'
import { fitsBoard } from './boards.js'
import { refuseIfPaused } from './clock.js'
import { playOn, playWord, wordOf } from './match.js'
import {
  languageIn,
  sitsOut,
  withMember,
  withRound,
  type Member,
  type Room,
  type Round,
} from './room.js'
import { styleOf } from './styles/index.js'

export interface Applied {
  readonly room: Room
  /** Of a guess that is not a vote. */
  readonly outcome?: 'HIT' | 'MISS' | 'REPEATED'
}

export interface Sent {
  readonly roundId: string
  readonly text: string
  /** The turn or vote that it is meant for, if it is for no other. */
  readonly step?: number | null
}

const roundEnded = (): Refusal =>
  new Refusal('ROUND_ENDED', 'It is too late for that. See the room for its latest round.')

function latestRound({ round }: Room, roundId: string): Round {
  if (round?.id !== roundId) throw roundEnded()
  return round
}

/** The board that a member guesses at. Null until there is a word. */
export function puzzleFor(room: Room, member: Member): Puzzle | null {
  return styleOf(room).ownPuzzleOf(room, member) ?? room.round?.puzzle ?? null
}

function play(room: Room, member: Member, board: Puzzle, parsed: ParsedGuess): Applied {
  const next = guess(board, parsed, languageIn(room))
  const outcome = next.guesses.at(-1)?.isHit ? 'HIT' : 'MISS'
  const { endsStep, ...played } = styleOf(room).play(room, { member, parsed, next, outcome })
  return endsStep ? { ...played, room: playOn(played.room) } : played
}

/** The order of these checks is part of the API. */
export function guessIn(room: Room, member: Member, { roundId, text, step }: Sent): Applied {
  const language = languageIn(room)
  const parsed = parseGuess(text, language)
  latestRound(room, roundId)
  const board = puzzleFor(room, member)
  if (!board) {
    if (room.phase !== 'SETTING') throw roundEnded()
    throw new Refusal('WORD_NOT_SET', 'The word is still being set. Wait for the board.')
  }

  const isWord = parsed.kind === 'WORD'
  const isOwnWord =
    isWord &&
    [...member.wrongWords, member.vote].some((old) => old && isSameWord(old, parsed.text, language))
  if (isOwnWord || findGuess(board, parsed, language)) return { room, outcome: 'REPEATED' }
  if (room.phase !== 'PLAYING' || board.status !== 'IN_PROGRESS') throw roundEnded()
  if ((step ?? room.step) !== room.step) {
    throw new Refusal('STEP_ENDED', 'That turn or vote is over, so the guess was not played.')
  }
  refuseIfPaused(room)
  if (sitsOut(room, member)) {
    throw new Refusal('SETTER_CANNOT_GUESS', 'You set this word, so the others guess it.')
  }
  styleOf(room).refuse?.(room, member, parsed)
  refuseDigraph(parsed, board.secret.word, language)
  if (isWord && !fitsBoard(parsed.text, boardOf(board, language), language)) {
    throw new Refusal('WORD_DOES_NOT_FIT', 'That word does not fit the board. It cost nothing.')
  }

  if (member.missed === 0) return play(room, member, board, parsed)
  const present = { ...member, missed: 0 }
  return play(withMember(room, member, present), present, board, parsed)
}

/** `word` is the entry that the typed text makes, or the reason why it makes none. */
export function setWord(room: Room, member: Member, roundId: string, word: Entry | Refusal): Room {
  const round = latestRound(room, roundId)
  const isSetter = member.number === round.setter
  if (room.phase !== 'SETTING') {
    // Only the setter learns whether it is the same word: anyone else could try words for free.
    if (isSetter && 'word' in word && word.word === round.puzzle?.secret.word) return room
    throw roundEnded()
  }
  if (!isSetter) throw new Refusal('NOT_THE_SETTER', 'Another member sets this word.')
  if (word instanceof Refusal) throw word
  refuseIfPaused(room)
  const signed = withRound(withMember(room, member, { missed: 0 }), { authorId: member.playerId })
  return playWord(signed, wordOf(word, null))
}
