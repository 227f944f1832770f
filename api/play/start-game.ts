import { dateInUtc, daysBetween } from '../rules/calendar.js'
import { pick, pickFresh } from '../rules/chance.js'
import { abandon, replace, type Difficulty, type GameMode } from '../rules/game.js'
import { Refusal } from '../rules/refusal.js'
import { viewGame, type GameView, type Snapshot } from '../rules/view.js'
import {
  findDailyWord,
  latestDailyWords,
  proposeDailyWord,
  type DailyWord,
} from '../store/daily-words.js'
import type { Sql } from '../store/database.js'
import { findDailyGame, lockGamesInProgress, ORDINARY_SLOT } from '../store/games.js'
import { wordsMet } from '../store/history.js'
import { entriesOf, findSharedList } from '../store/shared-lists.js'
import { BUILT_IN_ID } from '../words/catalogue.js'
import type { WordList } from '../words/word-list.js'
import { GameStarter } from './game-starter.js'
import { readAttempts } from './input.js'
import { addPlayer, lockCaller, type Caller } from './players.js'
import type { Services } from './services.js'
import { admit } from './standings.js'

export interface GameOptions {
  readonly mode: GameMode
  readonly wordListId: string | null
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly maxAttempts: number | null
  readonly date: string | null
}

export interface Started {
  readonly game: GameView
  readonly endedGame: GameView | null
  /** Only if the player is new. */
  readonly token: string | null
}

/** What is left to do in the transaction, once the options of one kind of game have been checked. */
type Start = (starter: GameStarter) => Promise<Snapshot>

const ALL_GAMES = Number.MAX_SAFE_INTEGER
const GAMES_WITHOUT_REPEAT = 200
const DAYS_WITHOUT_REPEAT = 1000

function refuseOptions(options: GameOptions, names: (keyof GameOptions)[], subject: string): void {
  const given = names.filter((name) => options[name] !== null)
  if (given.length === 0) return
  const message = `${subject} takes no ${given.join(' or ')}. Leave it out.`
  throw new Refusal('CONFLICTING_ARGUMENTS', message)
}

async function prepareOrdinary(
  services: Services,
  list: WordList,
  options: GameOptions,
): Promise<Start> {
  refuseOptions(options, ['date'], 'A game that is not DAILY')
  const { mode, category, difficulty } = options
  const maxAttempts = readAttempts(options.maxAttempts ?? services.defaultAttempts)
  const pool = await list.poolFor(options)
  const { label } = list.partFor(category)

  return async (starter) => {
    const earlier = starter.inSlot(ORDINARY_SLOT)
    if (earlier) await starter.end(replace(earlier))

    const { transaction, player } = starter
    const met =
      mode === 'CLASSIC'
        ? await wordsMet(transaction, player.id, label.id, GAMES_WITHOUT_REPEAT)
        : []
    const { entry } = pickFresh(pool, met, GAMES_WITHOUT_REPEAT, services.random)
    return starter.begin({ list: label, mode, category, difficulty, maxAttempts }, entry)
  }
}

/** Drawn at random and stored when first asked for, so that it cannot be worked out. */
async function dailyWordFor(
  services: Services,
  sql: Sql,
  list: WordList,
  date: string,
): Promise<DailyWord> {
  const drawn = await findDailyWord(sql, list.label.id, date)
  if (drawn) return drawn

  const { words, label } = list
  const met = await latestDailyWords(sql, label.id, DAYS_WITHOUT_REPEAT)
  const { entry } = pickFresh(words, met, DAYS_WITHOUT_REPEAT, services.random)
  return proposeDailyWord(sql, date, { entry, list: label, maxAttempts: services.defaultAttempts })
}

function dailyListOf({ catalogue }: Services, id: string): WordList {
  const list = catalogue.findBuiltIn(id)
  if (list) return list
  const choices = catalogue.builtIn.map(({ label }) => label.id).join(', ')
  const message = `Only a built-in list has a daily word. Use one of: ${choices}.`
  throw new Refusal('CONFLICTING_ARGUMENTS', message)
}

function prepareDaily(services: Services, options: GameOptions): Start {
  refuseOptions(options, ['category', 'difficulty', 'maxAttempts'], 'The daily word')
  const builtIn = dailyListOf(services, options.wordListId ?? BUILT_IN_ID)
  const today = dateInUtc(services.now())
  const date = options.date ?? today
  if (Math.abs(daysBetween(today, date)) > 1) {
    const message = `The date must be within a day of ${today}. Check your clock.`
    throw new Refusal('DATE_OUT_OF_RANGE', message, { today })
  }

  return async (starter) => {
    const { transaction, player } = starter
    const existing = await findDailyGame(transaction, player.id, builtIn.label.id, date)
    if (existing) return existing.game.ending ? existing : starter.resume(existing.game)

    for (const game of starter.gamesInProgress) {
      if (game.date !== null && game.date < date) await starter.end(abandon(game))
    }
    const { entry, list, maxAttempts } = await dailyWordFor(services, transaction, builtIn, date)
    return starter.begin({ list, mode: 'DAILY', maxAttempts, date }, entry)
  }
}

async function prepareShared(services: Services, id: string, options: GameOptions): Promise<Start> {
  const list = await findSharedList(services.database, id)
  const entries = await entriesOf(services.database, id)
  if (!list || entries.length === 0) {
    const message = 'There is no such list. It may have been deleted; see wordLists.'
    throw new Refusal('UNKNOWN_LIST', message)
  }
  const { mode } = options
  if (mode !== 'CLASSIC') {
    throw new Refusal('CONFLICTING_ARGUMENTS', 'A shared list is played in CLASSIC mode only.')
  }
  refuseOptions(options, ['category', 'difficulty', 'maxAttempts', 'date'], 'A shared list')

  return async (starter) => {
    const unfinished = starter.inSlot(id)
    if (unfinished) return starter.resume(unfinished)
    await admit(starter.transaction, list.wordList, starter.player)

    // After an edit, these may be more than the list has now.
    const met = new Set(await wordsMet(starter.transaction, starter.player.id, id, ALL_GAMES))
    const unplayed = entries.filter(({ word }) => !met.has(word))
    if (unplayed.length === 0) {
      const message = 'You have played every word of this list. See myGames.'
      throw new Refusal('ALL_WORDS_PLAYED', message)
    }
    const terms = { list: list.wordList, mode, maxAttempts: list.maxAttempts }
    return starter.begin({ ...terms, position: met.size + 1 }, pick(unplayed, services.random))
  }
}

async function prepare(services: Services, options: GameOptions): Promise<Start> {
  if (options.mode === 'DAILY') return prepareDaily(services, options)
  const id = options.wordListId ?? services.catalogue.defaultList.label.id
  const installed = services.catalogue.find(id)
  return installed
    ? prepareOrdinary(services, installed, options)
    : prepareShared(services, id, options)
}

/** With no caller, a player is created in the same transaction, so a refusal leaves nothing. */
export async function startGame(
  services: Services,
  caller: Caller | null,
  options: GameOptions,
): Promise<Started> {
  const start = await prepare(services, options)

  return services.database.transaction(async (transaction) => {
    const { player, token } = caller
      ? { player: await lockCaller(transaction, caller.playerId), token: null }
      : await addPlayer(services, transaction, null)
    const inProgress = await lockGamesInProgress(transaction, player.id)
    const starter = new GameStarter(services, transaction, player, inProgress)

    const game = viewGame(await start(starter))
    const { endedGame } = starter
    const ended = endedGame && viewGame({ game: endedGame, player: starter.player })
    return { game, endedGame: ended, token }
  })
}
