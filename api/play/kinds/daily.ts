// The same word for everyone, once for each date and built-in list.
import { dateInUtc, daysBetween } from '../../rules/calendar.js'
import { pickFresh } from '../../rules/chance.js'
import { dailyRunOf, extendDailyRun } from '../../rules/daily-run.js'
import { abandon } from '../../rules/game.js'
import { attemptsUsed } from '../../rules/puzzle.js'
import { Refusal } from '../../rules/refusal.js'
import { countDailyResult, LOSS } from '../../store/daily-results.js'
import * as stored from '../../store/daily-words.js'
import type { Sql } from '../../store/database.js'
import { findDailyGame } from '../../store/games.js'
import { dailyOutcomesOf } from '../../store/history.js'
import { BUILT_IN_ID } from '../../words/catalogue.js'
import type { WordList } from '../../words/word-list.js'
import type { Services } from '../services.js'
import { refuseOptions, type Kind } from './kind.js'

const DAYS_WITHOUT_REPEAT = 1000

export function readDailyList({ catalogue }: Services, id: string | null): WordList {
  const list = catalogue.findBuiltIn(id ?? BUILT_IN_ID)
  if (list) return list
  const choices = catalogue.builtIn.map(({ label }) => label.id).join(', ')
  const message = `Only a built-in list has a daily word. Use one of: ${choices}.`
  throw new Refusal('CONFLICTING_ARGUMENTS', message)
}

function readDate({ now }: Services, date: string | null): string {
  const today = dateInUtc(now())
  if (date === null || Math.abs(daysBetween(today, date)) <= 1) return date ?? today
  const message = `The date must be within a day of ${today}. Check your clock.`
  throw new Refusal('DATE_OUT_OF_RANGE', message, { today })
}

/** Drawn at random and stored when first asked for, so that it cannot be worked out. */
async function wordOn(
  { random, defaultAttempts }: Services,
  sql: Sql,
  list: WordList,
  date: string,
): Promise<stored.DailyWord> {
  const drawn = await stored.findDailyWord(sql, list.label.id, date)
  if (drawn) return drawn

  const { words, label } = list
  const met = await stored.latestDailyWords(sql, label.id, DAYS_WITHOUT_REPEAT)
  const { entry } = pickFresh(words, met, DAYS_WITHOUT_REPEAT, random)
  return stored.proposeDailyWord(sql, date, { entry, list: label, maxAttempts: defaultAttempts })
}

export const daily: Kind = {
  resumes: true,
  audience: null,

  plan(services, options) {
    refuseOptions(options, ['category', 'difficulty', 'maxAttempts'], 'The daily word')
    const list = readDailyList(services, options.wordListId)
    const date = readDate(services, options.date)

    return {
      track: `${date} ${list.label.id}`,
      async deal(sql, player, inProgress) {
        const finished = await findDailyGame(sql, player.id, list.label.id, date)
        if (finished) return finished

        const { entry, ...terms } = await wordOn(services, sql, list, date)
        const overtaken = inProgress.filter((game) => game.date !== null && game.date < date)
        return { entry, terms: { ...terms, mode: 'DAILY', date }, ends: overtaken.map(abandon) }
      },
    }
  },

  async countEnd(sql, { playerId, date, status }, stats) {
    if (date === null || status === 'ABANDONED') return stats
    const result = { date, isWon: status === 'WON' }
    const dailyRun =
      extendDailyRun(stats.dailyRun, result) ??
      dailyRunOf([result, ...(await dailyOutcomesOf(sql, playerId))])
    return { ...stats, dailyRun }
  },

  async recordEnd(sql, game) {
    if (game.date === null || game.status === 'ABANDONED') return
    const outcome = game.status === 'WON' ? attemptsUsed(game) : LOSS
    await countDailyResult(sql, game.list.id, game.date, outcome)
  },
}
