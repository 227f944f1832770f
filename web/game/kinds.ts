// How the pages tell the kinds of game apart.
import type { GameKind, GameMode } from '../graphql/generated/operations.js'
import { t } from '../locales/i18n.js'

interface Kind {
  /** The page on which a game of this list is played. */
  pathOf: (list: { id: string; language: string }) => string
  /** What a game is called, if not by its list and options. */
  title?: () => string
  showsTotal: boolean
  hasReview: boolean
  /** The streak that stands beside the wins and losses, and that a win celebrates. */
  streak: 'currentStreak' | 'dailyStreak'
}

export const dailyPath = (language: string): string => `/daily?words=${language}`

export const climbPath = (listId: string): string => `/climb?list=${encodeURIComponent(listId)}`

const SCORED = { showsTotal: true, hasReview: true, streak: 'currentStreak' } as const
/** Played for its own sake. */
const UNSCORED = { ...SCORED, showsTotal: false, hasReview: false }

export const KINDS: Record<GameKind, Kind> = {
  ORDINARY: { ...SCORED, pathOf: () => '/' },
  DAILY: {
    ...SCORED,
    pathOf: ({ language }) => dailyPath(language),
    title: () => t('game.daily.title'),
    streak: 'dailyStreak',
  },
  CLIMB: { ...SCORED, pathOf: ({ id }) => climbPath(id), title: () => t('game.climb') },
  PRACTICE: { ...UNSCORED, pathOf: () => '/practice' },
  SHARED: { ...UNSCORED, pathOf: ({ id }) => `/list/${id}` },
}

export const isEvil = ({ mode }: { mode: GameMode }): boolean => mode === 'EVIL'
