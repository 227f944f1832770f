// What the pages know of the Climb's rules. A move's event has no room for a climb, so it is worked out.
import { type Game, isOver } from '../game/game.js'
import { climbPath, isEvil } from '../game/kinds.js'
import { listName } from '../game/word-lists.js'
import type { ClimbWordFragment } from '../graphql/generated/operations.js'
import { t } from '../locales/i18n.js'
import { shareLink } from '../ui/share-link.js'

export const FULL_POOL = 10
export const GIVEN_BACK = 4
const EVIL_EVERY = 5
/** A word won within so many attempts is marked as an easy win. */
const EASILY = 2

export interface Climb {
  height: number
  summit: number
  previousBest: number
  best: number
  isOver: boolean
  isNewBest: boolean
}

export const isEvilAt = (position: number): boolean => position % EVIL_EVERY === 0

export function climbOf(game: Game): Climb {
  const { summit = Infinity, previousBest = 0 } = game.climb ?? {}
  const isWon = game.status === 'WON'
  const height = (game.position ?? 1) - Number(!isWon)
  return {
    height,
    summit,
    previousBest,
    best: Math.max(height, previousBest),
    isOver: isWon ? height >= summit : isOver(game),
    isNewBest: height > previousBest,
  }
}

/** A climb's attempts show as a part of the whole pool. "7 of 7" would look as safe as "10 of 10". */
export const againstPool = <Shown extends Game>(game: Shown): Shown =>
  game.climb ? { ...game, maxAttempts: FULL_POOL } : game

export const attemptsUsedIn = (word: ClimbWordFragment): number =>
  word.maxAttempts - word.attemptsLeft

function markOf(word: ClimbWordFragment): string {
  if (word.status !== 'WON') return '💥'
  if (isEvil(word)) return '😈'
  const used = attemptsUsedIn(word)
  return used <= EASILY ? '🟩' : used <= GIVEN_BACK ? '🟨' : '🟧'
}

/** A mark for each word, and a line for each five. It shows no letter. */
const trailOf = (words: readonly ClimbWordFragment[]): string =>
  words
    .map((word, index) => markOf(word) + (isEvilAt(index + 1) ? '\n' : ''))
    .join('')
    .trim()

export function shareText(
  game: Game,
  words: readonly ClimbWordFragment[],
  origin: string | null | undefined,
): string {
  return [
    [t('common.appName'), t('game.climb'), listName(game.wordList)].join(' · '),
    `⛰️ ${t('climb.height', { height: climbOf(game).height })}`,
    trailOf(words),
    origin && shareLink(origin, climbPath(game.wordList.id)),
  ]
    .filter(Boolean)
    .join('\n')
}
