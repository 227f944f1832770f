// The Climb: one run of words on one pool of attempts. Each word is a game of its own.
import { pick, pickFresh, type Random } from './chance.js'
import type { Entry } from './entry.js'
import { isEvil, type ClimbTerms, type Game } from './game.js'
import { attemptsLeft } from './puzzle.js'
import type { Candidate } from './solver/candidates.js'
import { shareOf } from './solver/difficulty.js'

export const FULL_POOL = 10
const GIVEN_BACK = 4
/** An end for those who never fall, which bounds what a climb stores and shows. */
export const HIGHEST_SUMMIT = 100
const WORDS_WITH_CATEGORY = 3
const EVIL_EVERY = 5
/** Long words have few rivals to hide among, so the first seldom ends a newcomer's climb. */
const FIRST_EVIL_LENGTH = 9
const TENTHS = 10
const WORDS_TO_HARDEST = 14
export const WORDS_REMEMBERED = 200
const EVIL_WORDS_REMEMBERED = 20

export interface ClimbView extends Omit<ClimbTerms, 'wordsBelow' | 'evilWordsMet'> {
  readonly height: number
  readonly isOver: boolean
  readonly nextAttempts: number | null
}

/** How a list is climbed. The benchmark's part `climb` shows what a change does. */
export interface Slope {
  /** Below 1 the words get hard early, and above 1 late. */
  readonly bend: number
  /** An evil word after the first has so many letters, or one more. */
  readonly evilLength: number
}

export interface ClimbWord {
  readonly entry: Entry
  readonly category: string | null
  readonly isEvil: boolean
}

export const attemptsAfterWin = (left: number): number => Math.min(left + GIVEN_BACK, FULL_POOL)

/** An evil word answers the same guesses alike, so without these a fixed opening would learn it. */
export function evilWordsMetAfter(game: Game | null): readonly string[] {
  const before = game?.climb?.evilWordsMet ?? []
  if (!game || !isEvil(game)) return before
  return [game.secret.word, ...before].slice(0, EVIL_WORDS_REMEMBERED)
}

export function viewClimb(game: Game): ClimbView | null {
  if (!game.climb) return null
  const { wordsBelow, summit, previousBest } = game.climb
  const isWon = game.status === 'WON'
  const height = wordsBelow.length + Number(isWon)
  const goesOn = isWon && height < summit
  const isOver = game.status !== 'IN_PROGRESS' && !goesOn
  const nextAttempts = goesOn ? attemptsAfterWin(attemptsLeft(game)) : null
  return { height, isOver, nextAttempts, summit, previousBest }
}

/** Those of the tenth that is due or, where a short list has none left there, of the nearest. */
function wordsDue(
  ranked: readonly Candidate[],
  { bend }: Slope,
  won: ReadonlySet<string>,
): Candidate[] {
  const due = Math.min(Math.floor((won.size / WORDS_TO_HARDEST) ** bend * TENTHS), TENTHS - 1)
  for (let reach = 0; reach < TENTHS; reach++) {
    const near = shareOf(ranked, Math.max(due - reach, 0), due + reach + 1, TENTHS)
    const unplayed = near.filter(({ word }) => !won.has(word))
    if (unplayed.length > 0) return unplayed
  }
  return []
}

/** Only its shape counts, since it is swapped at the first guess. */
function evilWord(
  ranked: readonly Candidate[],
  { evilLength }: Slope,
  won: ReadonlySet<string>,
  random: Random,
): Entry {
  const length = (won.size < EVIL_EVERY ? FIRST_EVIL_LENGTH : evilLength) + random(2)
  let nearest: Candidate[] = []
  let least = Infinity
  for (const candidate of ranked) {
    const distance = Math.abs(candidate.word.length - length)
    if (distance > least || won.has(candidate.word)) continue
    if (distance < least) nearest = []
    least = distance
    nearest.push(candidate)
  }
  return pick(nearest, random).entry
}

/**
 * The word above `wordsBelow`, from a list that has more words than those, ranked easiest first.
 * `met` holds the player's latest words, newest first, which are avoided where there is a choice.
 */
export function nextWord(
  ranked: readonly Candidate[],
  slope: Slope,
  { wordsBelow, met }: { wordsBelow: readonly string[]; met: readonly string[] },
  random: Random,
): ClimbWord {
  const won = new Set(wordsBelow)
  const position = won.size + 1
  if (position % EVIL_EVERY === 0) {
    return { entry: evilWord(ranked, slope, won, random), category: null, isEvil: true }
  }

  const due = wordsDue(ranked, slope, won)
  const named = position > WORDS_WITH_CATEGORY ? [] : due.filter(({ entry }) => entry.categories)
  const { entry } = pickFresh(named.length > 0 ? named : due, met, WORDS_REMEMBERED, random)
  const categories = named.length > 0 ? [...(entry.categories?.keys() ?? [])] : []
  const category = categories.length > 0 ? pick(categories, random) : null
  return { entry, category, isEvil: false }
}
