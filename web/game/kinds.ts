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
  /** The streak that stands beside the wins and losses. */
  streak: { label: 'streak' | 'dailyStreak'; stat: 'currentStreak' | 'dailyStreak' }
}

const WINS_IN_A_ROW = { label: 'streak', stat: 'currentStreak' } as const

export const dailyPath = (language: string): string => `/daily?words=${language}`

export const climbPath = (listId: string): string => `/climb?list=${encodeURIComponent(listId)}`

export const KINDS: Record<GameKind, Kind> = {
  ORDINARY: { pathOf: () => '/', showsTotal: true, hasReview: true, streak: WINS_IN_A_ROW },
  DAILY: {
    pathOf: ({ language }) => dailyPath(language),
    title: () => t('game.daily.title'),
    showsTotal: true,
    hasReview: true,
    streak: { label: 'dailyStreak', stat: 'dailyStreak' },
  },
  CLIMB: {
    pathOf: ({ id }) => climbPath(id),
    title: () => t('game.climb'),
    showsTotal: true,
    hasReview: true,
    streak: WINS_IN_A_ROW,
  },
  PRACTICE: {
    pathOf: () => '/practice',
    showsTotal: false,
    hasReview: false,
    streak: WINS_IN_A_ROW,
  },
  // A shared list is played for its own sake.
  SHARED: {
    pathOf: ({ id }) => `/list/${id}`,
    showsTotal: false,
    hasReview: false,
    streak: WINS_IN_A_ROW,
  },
}

export const isEvil = ({ mode }: { mode: GameMode }): boolean => mode === 'EVIL'
