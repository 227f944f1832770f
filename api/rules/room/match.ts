// How a match moves from step to step: its phases and deadlines. The room's style plays the word.
import { pickFresh, type Random } from '../chance.js'
import type { Entry } from '../entry.js'
import { LIMITS } from '../limits.js'
import { newPuzzle, secretOf } from '../puzzle.js'
import { Refusal } from '../refusal.js'
import { needOf } from './clock.js'
import { actingHostOf } from './hosts.js'
import {
  contestantsOf,
  EMPTY_CHAT,
  guessersOf,
  hasChat,
  isAway,
  MISSES_UNTIL_AWAY,
  sitsOut,
  UNPLAYED,
  withContestants,
  withEach,
  withRound,
  type Chat,
  type Member,
  type Phase,
  type Room,
  type Word,
} from './room.js'
import { paySetter, takeNextSetter } from './setters.js'
import { styleOf } from './styles/index.js'
import { termsOf } from './terms.js'

/** The words that a match may be drawn from. */
export type Pool = readonly { readonly word: string; readonly entry: Entry }[]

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

function startRound(before: Room): Room {
  const unscored = withContestants(before, () => ({ roundScore: 0 }))
  const { room, setter } = takeNextSetter(withEach(unscored, () => UNPLAYED))
  const round = {
    id: `${room.id}.round${room.step}`,
    number: (room.round?.number ?? 0) + 1,
    setter,
    authorId: null,
    guesser: null,
    puzzle: null,
    credits: [],
    winners: 0,
  }
  const started = { ...room, round }
  return setter === null ? playOn(withListWord(started)) : enter(started, 'SETTING')
}

/** No word comes twice in a match while the pool has another. */
function drawWords(room: Room, pool: Pool, random: Random): Word[] {
  const { rounds, category } = termsOf(room)
  const drawn = new Set<string>()
  let met = room.wordsMet
  const drawFrom = (some: Pool): Entry => pickFresh(some, met, WORDS_REMEMBERED, random).entry
  return Array.from({ length: rounds }, () => {
    let entry = drawFrom(pool)
    const unused = drawn.has(entry.word) ? pool.filter(({ word }) => !drawn.has(word)) : []
    if (unused.length > 0) entry = drawFrom(unused)
    drawn.add(entry.word)
    met = remember(met, entry.word)
    return wordOf(entry, category)
  })
}

export function startMatch(room: Room, pool: Pool, random: Random): Room {
  const least = room.options.membersSetWords ? 2 : 1
  if (room.members.length < least && !hasChat(room)) {
    const message = `Nobody could guess. Wait until ${least === 1 ? 'someone has' : 'two have'} joined.`
    throw new Refusal('NO_GUESSER', message, { least })
  }
  const words = drawWords(room, pool, random)
  return startRound({ ...room, matchRounds: words.length, words })
}

function closeWord(room: Room): Room {
  const closed = styleOf(room).closeWord(room)
  return room.phase === 'PLAYING' ? paySetter(closed) : closed
}

export function reveal(room: Room): Room {
  return enter(closeWord(room.round?.puzzle ? room : withListWord(room)), 'REVEAL')
}

/** Leaves nothing of the round's word or clue to be seen. The points that it gave stay. */
export function takeDown(room: Room): Room {
  const cleared = withEach(room, ({ roundScore }) => ({ ...UNPLAYED, roundScore }))
  const unvoted = withContestants(cleared, () => ({ vote: null }))
  const bare = withRound(unvoted, { puzzle: null, credits: [], guesser: null, authorId: null })
  return enter(bare, room.phase === 'FINISHED' ? 'FINISHED' : 'REVEAL')
}

export function finish(room: Room): Room {
  const closed = closeWord(room)
  const best = Math.max(1, ...contestantsOf(closed).map(({ score }) => score))
  const counted = withEach(closed, ({ score, wins }) => score === best && { wins: wins + 1 })
  return enter({ ...counted, words: [] }, 'FINISHED')
}

function returnToLobby(room: Room): Room {
  const devicesInUse = new Set(room.members.flatMap((each) => (isAway(each) ? [] : each.playerId)))
  const fresh = withEach(room, ({ playerId, missed }) => ({
    ...UNPLAYED,
    score: 0,
    losesTurn: false,
    missed: devicesInUse.has(playerId) ? 0 : missed,
  }))
  return enter({ ...fresh, chat: EMPTY_CHAT, round: null, matchRounds: null }, 'LOBBY')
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
  const isHosting = member.playerId === actingHostOf(room)
  if (needOf(room) === 'HOST') return isHosting
  if (room.phase === 'REVEAL') return isHosting && room.isHurried
  if (room.phase === 'SETTING') return member.number === room.round?.setter
  return !sitsOut(room, member) && styleOf(room).isAwaited(room, member)
}

/** A chat that stays silent goes away as a member does, so that a forgotten room comes to rest. */
function chatAfter(room: Room, misses: number): Chat {
  const { chat, phase } = room
  const isOpen = hasChat(room) && phase === 'PLAYING' && needOf(room) !== 'HOST'
  const isSilent = isOpen && chat.chatters.every(({ vote }) => vote === null)
  return isSilent ? { ...chat, missed: Math.min(chat.missed + misses, MISSES_UNTIL_AWAY) } : chat
}

export function passDeadline(room: Room): Room {
  // A word that nobody has touched is not lost: it waits for someone to come back.
  const isUntouched =
    room.phase === 'PLAYING' &&
    styleOf(room).isOneStep &&
    guessersOf(room).every((member) => isAwaited(room, member))
  const misses = room.isHurried || isUntouched ? MISSES_UNTIL_AWAY : 1
  const marked = withEach(
    { ...room, isHurried: false, chat: chatAfter(room, misses) },
    (each) =>
      isAwaited(room, each) && { missed: Math.min(each.missed + misses, MISSES_UNTIL_AWAY) },
  )
  return isUntouched || needOf(room) === 'HOST' ? marked : endStep(marked)
}

/** Whether the step waits for nobody any more, after a move, an arrival or a departure. */
export function isStepSpent(room: Room): boolean {
  const { phase, round, members } = room
  if (room.isPaused) return false
  if (phase === 'SETTING') return !members.some(({ number }) => number === round?.setter)
  return phase === 'PLAYING' && styleOf(room).isSpent(room)
}
