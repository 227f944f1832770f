import { capitalise, formatDay, languageName, t } from '../locales/i18n.js'
import { shareLink } from '../ui/share-link.js'
import type { Game } from './game.js'
import { dailyPath } from './kinds.js'

const pad = (number: number): string => String(number).padStart(2, '0')

/** The date on the player's own calendar, such as `2026-12-25`. */
export const localDate = (now: Date): string =>
  `${now.getFullYear()}-${pad(now.getMonth() + 1)}-${pad(now.getDate())}`

/** The time to the next local midnight, as `07:05:09`. A day may have 23 or 25 hours. */
export function untilMidnight(now: Date): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1)
  const seconds = Math.ceil((midnight.getTime() - now.getTime()) / 1000)
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor).map(pad).join(':')
}

/** A calendar date in words. Read as UTC, it would be the day before in the Americas. */
export const spellDate = (date: string, more?: Intl.DateTimeFormatOptions): string =>
  formatDay(`${date}T12:00`, more)

/** A finished daily game as text to pass on. It shows hits and misses, but no letter. */
export function shareText(game: Game, origin: string | null | undefined): string {
  const outcome =
    game.status === 'WON'
      ? t('game.daily.shared.won', { left: game.attemptsLeft, count: game.maxAttempts })
      : t('game.daily.shared.lost')
  const trail = game.guesses.map(({ kind, isHit }) =>
    kind === 'HINT' ? '💡' : isHit ? '🟩' : '❌',
  )
  const { language } = game.wordList
  return [
    t('game.daily.shared.heading', {
      date: spellDate(game.date ?? '', { year: 'numeric' }),
      language: capitalise(languageName(language)),
    }),
    outcome,
    game.hintsTaken.includes('CLUE') && t('game.daily.shared.clue'),
    trail.join(''),
    origin && shareLink(origin, dailyPath(language)),
  ]
    .filter(Boolean)
    .join('\n')
}
