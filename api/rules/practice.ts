// Missed words come back, at ever longer intervals, until they are learnt.
import { DAY_MS, HOUR_MS } from './calendar.js'
import type { Entry } from './entry.js'
import type { Game } from './game.js'
import { languageOf, type Language } from './language.js'
import { identityOf, normalise } from './letters.js'
import { isWithinSlips } from './mending.js'

/** After the first, second and third success. The first is short of a day, so tomorrow's lesson may be earlier. */
const WAITS_MS = [20 * HOUR_MS, 3 * DAY_MS, 7 * DAY_MS]
export const LEARNT = WAITS_MS.length + 1

const NEAR_MISS_SLIPS = 2

/** How far a player is with one word. */
export interface Progress {
  /** Successes in a row, up to `LEARNT`. */
  readonly stage: number
  /** Null once it is learnt. */
  readonly dueAt: number | null
  /** Between a win and its spelling: the stage that a right one reaches. */
  readonly stageIfSpelt: number | null
  readonly isPractised: boolean
}

/** Whether a wrong whole word was a try at spelling this one, and not a guess at another. */
export function isNearMiss(tried: string, word: string, language: Language): boolean {
  return isWithinSlips(identityOf(tried, language), identityOf(word, language), NEAR_MISS_SLIPS)
}

/** Whether a finished game shows that its word needs learning. */
export function isMissed({ status, guesses, secret, list }: Game): boolean {
  if (status !== 'WON') return status === 'LOST'
  const language = languageOf(list.language)
  return guesses.some(
    ({ kind, text, isHit }) => kind === 'WORD' && !isHit && isNearMiss(text, secret.word, language),
  )
}

/** A game's word as practice deals it. The clue that cost an attempt is free there. */
export function entryToLearn({ secret: { word, spelling, definition, hint }, clue }: Game): Entry {
  return { word, spelling, definition: definition ?? undefined, clue: clue ?? hint ?? undefined }
}

/** A word that is due already keeps its place. */
export function afterMiss(before: Progress | null, now: number): Progress {
  const dueAt = Math.min(before?.dueAt ?? now, now)
  return { stage: 0, dueAt, stageIfSpelt: null, isPractised: before?.isPractised ?? false }
}

/** The word goes back to the start at once, so that it is not stuck if no spelling ever comes. */
export function afterGame({ stage }: Progress, isWon: boolean, now: number): Progress {
  return { stage: 0, dueAt: now, stageIfSpelt: isWon ? stage + 1 : null, isPractised: true }
}

export function afterSpelling(before: Progress, isRight: boolean, now: number): Progress {
  const stage = before.stageIfSpelt
  if (stage === null || !isRight) return { ...before, stageIfSpelt: null }
  const wait = WAITS_MS[stage - 1]
  return { ...before, stage, dueAt: wait === undefined ? null : now + wait, stageIfSpelt: null }
}

/** Leaves accents, apostrophes, hyphens and spaces, but no other sign, nor a keyboard's taste in quotes. */
export function whatCountsIn(text: string): string {
  return text
    .replace(/[’‘ʼ`´]/gu, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/[^\p{L}\p{M}\p{N}\s'-]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/gu, ' ')
}

/** Capitals do not count. */
export function isSpeltRight(typed: string, word: string, language: Language): boolean {
  const written = (text: string): string => whatCountsIn(normalise(text, language)).trim()
  return written(typed) === written(word)
}
