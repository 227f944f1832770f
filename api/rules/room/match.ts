// How a match moves from step to step: its phases and the clock. The room's style plays the word.
import { pickFresh, type Random } from '../chance.js'
import type { Entry } from '../entry.js'
import { LIMITS } from '../limits.js'
import { newPuzzle, secretOf } from '../puzzle.js'
import { Refusal } from '../refusal.js'
import { UNPLAYED } from './members.js'
import { termsOf } from './terms.js'
import {
  isEveryGuesserAway,
  MISSES_UNTIL_AWAY,
  nextAfter,
  withRound,
  type Member,
  type Phase,
  type Room,
  type Word,
} from './room.js'
import { styleOf } from './styles/index.js'

/** The words that a match may be drawn from. */
export type Pool = readonly { readonly word: string; readonly entry: Entry }[]

const SETTING_SECONDS = 60
const REVEAL_SECONDS = 8
const WORDS_REMEMBERED = LIMITS.wordsPerSharedList

const enter = (room: Room, phase: Phase): Room => ({ ...room, phase, step: room.step + 1 })

const remember = (met: readonly string[], word: string): string[] =>
  [word, ...met].slice(0, WORDS_REMEMBERED)

export function wordOf(entry: Entry, category: string | null): Word {
  return { secret: { ...secretOf(entry, category), hint: null }, clue: entry.clue ?? null }
}

/** Opens the word's next step; or reveals the word, if the shared board has ended. */
export function playOn(room: Room): Room {
  if (room.round?.puzzle?.status !== 'IN_PROGRESS') return reveal(room)
  const playing = enter(room, 'PLAYING')
  return styleOf(room).openStep?.(playing) ?? playing
}

function withWord(room: Room, { secret, clue }: Word): Room {
  return withRound(room, { puzzle: newPuzzle(secret, termsOf(room).maxAttempts, clue) })
}

export const playWord = (room: Room, word: Word): Room => playOn(withWord(room, word))

function withListWord(room: Room): Room {
  const [word, ...words] = room.words
  if (!word) throw new Error('A word was drawn for every round')
  const wordsMet = remember(room.wordsMet, word.secret.word)
  return withWord(withRound({ ...room, words, wordsMet }, { setter: null }), word)
}

function startRound(room: Room): Room {
  const members = room.members.map((member) => ({ ...member, ...UNPLAYED }))
  // A member who has been left alone would have nobody to set a word for.
  const isSet = room.options.membersSetWords && members.length > 1
  const setter = isSet ? nextAfter(room.lastSetter, members) : null
  const round = {
    id: `${room.id}.round${room.step}`,
    number: (room.round?.number ?? 0) + 1,
    setter,
    guesser: null,
    puzzle: null,
    credits: [],
    winners: 0,
  }
  const started = { ...room, members, round, lastSetter: setter ?? room.lastSetter }
  return setter === null ? playOn(withListWord(started)) : enter(started, 'SETTING')
}

export function startMatch(room: Room, pool: Pool, random: Random): Room {
  const { rounds, category, membersSetWords } = termsOf(room)
  const least = membersSetWords ? 2 : 1
  if (room.members.length < least) {
    const message = `Nobody could guess. Wait until ${least === 1 ? 'someone has' : 'two have'} joined.`
    throw new Refusal('NO_GUESSER', message, { least })
  }
  let met = room.wordsMet
  const words = Array.from({ length: rounds }, () => {
    const { entry } = pickFresh(pool, met, WORDS_REMEMBERED, random)
    met = remember(met, entry.word)
    return wordOf(entry, category)
  })
  return startRound({ ...room, matchRounds: rounds, words })
}

export function reveal(room: Room): Room {
  return enter(styleOf(room).closeWord(room.round?.puzzle ? room : withListWord(room)), 'REVEAL')
}

export function finish(room: Room): Room {
  return enter({ ...styleOf(room).closeWord(room), words: [] }, 'FINISHED')
}

function returnToLobby(room: Room): Room {
  const members = room.members.map((member) => ({ ...member, ...UNPLAYED, score: 0 }))
  return enter({ ...room, members, round: null, matchRounds: null }, 'LOBBY')
}

/** Ends the present step, in any phase but the lobby. */
export function endStep(room: Room): Room {
  const { phase, round } = room
  if (phase === 'SETTING') return playOn(withListWord(room))
  if (phase === 'REVEAL')
    return round?.number === room.matchRounds ? finish(room) : startRound(room)
  if (phase === 'FINISHED') return returnToLobby(room)
  const { isOneStep, closeStep } = styleOf(room)
  const closed = closeStep?.(room) ?? room
  return isOneStep ? reveal(closed) : playOn(closed)
}

function isAwaited(room: Room, member: Member): boolean {
  if (member.number === room.round?.setter) return room.phase === 'SETTING'
  return room.phase === 'PLAYING' && styleOf(room).isAwaited(room, member)
}

export function passDeadline(room: Room): Room {
  const members = room.members.map((member) =>
    isAwaited(room, member)
      ? { ...member, missed: Math.min(member.missed + 1, MISSES_UNTIL_AWAY) }
      : member,
  )
  return endStep({ ...room, members })
}

/** Whether the step waits for nobody any more, after a move, an arrival or a departure. */
export function isStepSpent(room: Room): boolean {
  const { phase, round, members } = room
  if (phase === 'SETTING') return !members.some(({ number }) => number === round?.setter)
  return phase === 'PLAYING' && styleOf(room).isSpent(room)
}

function secondsFor(room: Room): number {
  const { stepSeconds } = termsOf(room)
  if (stepSeconds === 0 || isEveryGuesserAway(room)) return 0
  const timed = { SETTING: SETTING_SECONDS, PLAYING: stepSeconds, REVEAL: REVEAL_SECONDS }
  return { ...timed, LOBBY: 0, FINISHED: 0 }[room.phase]
}

/** The clock starts afresh with each step, and when someone comes back to a room that stood still. */
export function deadlineAfter(before: Room, room: Room, now: number): number | null {
  const seconds = secondsFor(room)
  if (seconds === 0) return null
  return (room.step === before.step ? before.deadline : null) ?? now + seconds * 1000
}
