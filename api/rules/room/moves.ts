// What members send: guesses, votes, and words for the others.
import type { Entry } from '../entry.js'
import { isSameWord, parseGuess, refuseDigraph, type ParsedGuess } from '../parsed-guess.js'
import { boardOf, findGuess, guess, type Puzzle } from '../puzzle.js'
import { Refusal } from '../refusal.js'
import { fitsBoard, isLetter, playShared, racePuzzleOf, recordRace } from './boards.js'
import { playOn, playWord, wordOf } from './match.js'
import {
  isEveryGuesserAway,
  languageIn,
  withMember,
  type Member,
  type Room,
  type Round,
} from './room.js'

export interface Applied {
  readonly room: Room
  /** Of a guess that is not a vote. */
  readonly outcome?: 'HIT' | 'MISS' | 'REPEATED'
}

// More than a round has letters to vote on. Only votes that play no letter can outrun it.
const WRONG_WORDS_REMEMBERED = 40

const roundEnded = (): Refusal =>
  new Refusal('ROUND_ENDED', 'It is too late for that. See the room for its latest round.')

function latestRound({ round }: Room, roundId: string): Round {
  if (round?.id !== roundId) throw roundEnded()
  return round
}

function refuseOutOfTurn(room: Room, round: Round, member: Member): void {
  if (member.number === round.setter) {
    throw new Refusal('SETTER_CANNOT_GUESS', 'You set this word, so the others guess it.')
  }
  // In a room that stands still, the turn is for whoever comes back first.
  const hasTurn = member.number === round.guesser || isEveryGuesserAway(room)
  if (room.options.style === 'TURNS' && !hasTurn) {
    throw new Refusal('ANOTHER_MEMBERS_TURN', "It is another member's turn. Wait for yours.")
  }
  if (member.vote !== null && !isLetter(member.vote)) {
    throw new Refusal('VOTE_SPENT', 'A wrong word used up your vote. Wait for the next one.')
  }
}

function vote(room: Room, member: Member, { kind, text }: ParsedGuess): Applied {
  if (kind === 'LETTER') {
    return { room: member.vote === text ? room : withMember(room, member, { vote: text }) }
  }
  const wrongWords = [...member.wrongWords, text].slice(-WRONG_WORDS_REMEMBERED)
  return { room: withMember(room, member, { vote: text, wrongWords }), outcome: 'MISS' }
}

function play(room: Room, member: Member, board: Puzzle, parsed: ParsedGuess): Applied {
  const { style } = room.options
  const next = guess(board, parsed, languageIn(room))
  const outcome = next.guesses.at(-1)?.isHit ? 'HIT' : 'MISS'
  if (style === 'RACE') return { room: recordRace(room, member, next), outcome }
  if (style === 'VOTE' && (parsed.kind === 'LETTER' || outcome === 'MISS')) {
    return vote(room, member, parsed)
  }
  const lastGuesser = style === 'TURNS' ? member.number : room.lastGuesser
  return { room: playOn(playShared({ ...room, lastGuesser }, parsed, member)), outcome }
}

/** The order of these checks is part of the API. */
export function guessIn(room: Room, member: Member, roundId: string, text: string): Applied {
  const language = languageIn(room)
  const parsed = parseGuess(text, language)
  const round = latestRound(room, roundId)
  const board = racePuzzleOf(room, member) ?? round.puzzle
  if (!board) {
    if (room.phase !== 'SETTING') throw roundEnded()
    throw new Refusal('WORD_NOT_SET', 'The word is still being set. Wait for the board.')
  }

  const isWord = parsed.kind === 'WORD'
  const isOwnMiss =
    isWord && member.wrongWords.some((old) => isSameWord(old, parsed.text, language))
  if (isOwnMiss || findGuess(board, parsed, language)) return { room, outcome: 'REPEATED' }
  if (room.phase !== 'PLAYING' || board.status !== 'IN_PROGRESS') throw roundEnded()
  refuseOutOfTurn(room, round, member)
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
  return playWord(withMember(room, member, { missed: 0 }), wordOf(word, null))
}
