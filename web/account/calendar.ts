import { localDate } from '../game/daily.js'
import type { DailyGamesQuery } from '../graphql/generated/operations.js'

type DailyGame = DailyGamesQuery['myDailyGames'][number]

export interface Day {
  date: string
  number: number
  isInMonth: boolean
  /** A win in any language, as for the daily streak; or else a loss. */
  game: DailyGame | undefined
}

const noonOf = (date: string): Date => new Date(`${date}T12:00`)

/** The first day of the month that is so many from this date's. */
export function monthFrom(date: string, months: number): string {
  const day = noonOf(date)
  return localDate(new Date(day.getFullYear(), day.getMonth() + months, 1, 12))
}

/** Whole weeks that cover the month that starts on `first`. Sunday is weekday 0. */
export function weeksOf(first: string, firstWeekday: number, games: DailyGame[]): Day[][] {
  const start = noonOf(first)
  const daysBefore = (start.getDay() - firstWeekday + 7) % 7

  function dayAt(index: number): Day {
    const day = new Date(start.getFullYear(), start.getMonth(), 1 + index - daysBefore, 12)
    const date = localDate(day)
    const ended = (status: string): DailyGame | undefined =>
      games.find((game) => game.date === date && game.status === status)
    const isInMonth = day.getMonth() === start.getMonth()
    return { date, number: day.getDate(), isInMonth, game: ended('WON') ?? ended('LOST') }
  }

  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => dayAt(7 * week + weekday)),
  ).filter((week) => week.some(({ isInMonth }) => isInMonth))
}
