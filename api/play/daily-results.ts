import { dateInUtc } from '../rules/calendar.js'
import { viewGame, type GameView } from '../rules/view.js'
import { findDailyResults, type DailyResults } from '../store/daily-results.js'
import { dailyGamesIn } from '../store/history.js'
import { readDailyList } from './kinds/daily.js'
import type { Services } from './services.js'

export function getDailyResults(
  services: Services,
  listId: string | null,
  date: string | null,
): Promise<DailyResults> {
  const { id } = readDailyList(services, listId).label
  return findDailyResults(services.database, id, date ?? dateInUtc(services.now()))
}

/** A player's daily games in the month of this date. */
export async function getDailyGames(
  { database }: Services,
  playerId: string,
  date: string,
): Promise<GameView[]> {
  return (await dailyGamesIn(database, playerId, date.slice(0, 'YYYY-MM'.length))).map(viewGame)
}
