// The daily streak. A date is won if the daily word of any language was.
import { daysBetween } from './calendar.js'

/** Dates won in a row, up to the last one finished. Stored as JSON. */
export interface DailyRun {
  readonly length: number
  readonly lastDate: string
  /** The dates won in a row up to the one that broke the run, if known. That one may yet be won. */
  readonly lengthBefore?: number
}

export interface DailyResult {
  readonly date: string
  readonly isWon: boolean
}

/** After a win on `lastDate` or earlier: in another language, or finished out of order. */
function afterLateWin(run: DailyRun, daysBack: number): DailyRun | undefined {
  const { length, lastDate, lengthBefore } = run
  if (daysBack < length) return run
  if (daysBack > length) return { length, lastDate }
  return lengthBefore === undefined ? undefined : { length: lengthBefore + 1 + length, lastDate }
}

/** The run after one more result, or undefined if it joins up with a run of unknown length. */
export function extendDailyRun(
  run: DailyRun | null,
  { date, isWon }: DailyResult,
): DailyRun | undefined {
  const length = isWon ? 1 : 0
  if (run === null) return { length, lastDate: date, lengthBefore: 0 }

  const days = daysBetween(run.lastDate, date)
  if (days <= 0) return isWon ? afterLateWin(run, -days) : run
  if (days === 1 && isWon) return { ...run, length: run.length + 1, lastDate: date }
  return { length, lastDate: date, lengthBefore: days === length + 1 ? run.length : 0 }
}

/** Counted afresh from all the results. */
export function dailyRunOf(results: readonly DailyResult[]): DailyRun | null {
  const lastDate = results
    .map(({ date }) => date)
    .sort()
    .at(-1)
  if (lastDate === undefined) return null

  const wins = results.filter(({ isWon }) => isWon)
  const daysBack = new Set(wins.map(({ date }) => daysBetween(date, lastDate)))
  let length = 0
  while (daysBack.has(length)) length++
  return { length, lastDate }
}
