import { dateInUtc, daysBetween } from '../../rules/calendar.js'
import { pickFresh } from '../../rules/chance.js'
import { abandon } from '../../rules/moves.js'
import {
  findDailyWord,
  latestDailyWords,
  proposeDailyWord,
  type DailyWord,
} from '../../store/daily-words.js'
import type { Sql } from '../../store/database.js'
import { findDailyGame } from '../../store/games.js'
import { badInput } from '../input.js'
import type { World } from '../world.js'
import { refuseOptions, type GameOptions, type Opening } from './table.js'

const DAYS_WITHOUT_REPEAT = 1000

/** Drawn at random and stored when first asked for, so that it cannot be worked out. */
async function wordFor(world: World, sql: Sql, date: string): Promise<DailyWord> {
  const drawn = await findDailyWord(sql, date)
  if (drawn) return drawn

  const { words, label } = world.catalogue.builtIn
  const met = await latestDailyWords(sql, DAYS_WITHOUT_REPEAT)
  const { word, definition, hint } = pickFresh(words, met, DAYS_WITHOUT_REPEAT, world.random).entry
  const entry = { word, definition, hint }
  return proposeDailyWord(sql, date, { entry, list: label, maxAttempts: world.defaultAttempts })
}

export function openDaily(world: World, options: GameOptions): Opening {
  refuseOptions(options, ['wordListId', 'category', 'difficulty', 'maxAttempts'], 'The daily word')
  const today = dateInUtc(world.now())
  const date = options.date ?? today
  if (Math.abs(daysBetween(today, date)) > 1) {
    throw badInput(`The date must be within a day of ${today}. Check your clock.`)
  }

  return async (table) => {
    const existing = await findDailyGame(table.transaction, table.player.id, date)
    if (existing) return existing.game.ending ? existing : table.resume(existing.game)

    for (const game of table.gamesInProgress) {
      if (game.date !== null && game.date < date) await table.end(abandon(game))
    }
    const { entry, list, maxAttempts } = await wordFor(world, table.transaction, date)
    return table.begin({ list, mode: 'DAILY', maxAttempts, date }, entry)
  }
}
