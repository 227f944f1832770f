import { atLeast, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import { interleave, median, medianRatio, millisecondsFor } from '../tools/rounds.js'
import { seedDailyPlayers } from '../tools/seed.js'
import { startHangman } from '../tools/server.js'

const PLAYERS = 100

/** Gives the next player who has yet to play today. */
type Entrant = () => Bot

async function enter(settings: Settings, days: number): Promise<Entrant> {
  const { database, tokens } = await seedDailyPlayers(settings, PLAYERS, days)
  const { url } = await startHangman(settings, { database })
  return () => new Bot(url, tokens.pop())
}

async function timeLastGuess(entrant: Entrant): Promise<number> {
  const bot = await entrant().start({ mode: 'DAILY' })
  let milliseconds = 0
  while (bot.isPlaying) milliseconds = await millisecondsFor(() => bot.move())
  return milliseconds
}

export async function daily(settings: Settings): Promise<Row[]> {
  const [years, months] = [await enter(settings, 730), await enter(settings, 60)]
  const timesOf = await interleave(PLAYERS, [years, months], timeLastGuess)
  const typical = (entrant: Entrant): string => format(median(timesOf(entrant)), 2)
  const speed = medianRatio(timesOf(months), timesOf(years))
  return [
    {
      work: 'Ending a daily game after two years of them, against two months',
      figure: `${typical(years)} ms against ${typical(months)}, ${format(speed, 2)}× as fast`,
      target: atLeast(0.85, '×', speed),
    },
  ]
}
