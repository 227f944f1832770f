import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { dateInUtc, DAY_MS } from '../../rules/calendar.js'
import { NO_STATS, type Player } from '../../rules/player.js'
import { Connection } from '../../store/sqlite/connection.js'
import { issueToken } from '../../store/tokens.js'
import type { Settings } from '../settings.js'
import { Bot } from './bot.js'
import { startHangman } from './server.js'

/** As many as startGame looks back on, so that it has the same work to do for everyone. */
export const GAMES_OF_A_REGULAR = 200
export const GAMES_OF_THE_VETERAN = 10_000

const COPY_GAME = `INSERT INTO games (id, player_id, list_id, classic_word, version, data)
  SELECT $1, $2, list_id, classic_word, version, replace(replace(data, id, $1), player_id, $2)
  FROM games WHERE number = $3`

const COPY_DAILY_GAME = `INSERT INTO games (id, player_id, list_id, date, version, data)
  SELECT $1, $2, list_id, $3, version,
    json_patch(data, json_object('id', $1, 'playerId', $2, 'date', $3, 'status', 'WON'))
  FROM games WHERE number = 1`

export interface Seeded {
  readonly database: string
  /** The players' tokens. */
  readonly regulars: readonly string[]
  readonly veteran: string
}

async function playOriginals(settings: Settings, database: string): Promise<void> {
  const server = await startHangman(settings, { database })
  const bot = new Bot(server.url)
  for (let n = 0; n < GAMES_OF_A_REGULAR; n++) await (await bot.start()).finishGame()
  await server.stop()
}

async function addPlayer(
  sql: Connection,
  stats = NO_STATS,
): Promise<{ id: string; token: string }> {
  const id = randomUUID()
  const player: Player = { id, name: null, stats, currentGameId: null, idleSince: null }
  await sql.run('INSERT INTO players (id, data) VALUES ($1, $2)', [id, JSON.stringify(player)])
  return { id, token: await issueToken(sql, id) }
}

/** A SQLite file of finished games: copies of real ones, each player's scattered through it. */
export async function seed(settings: Settings, games: number): Promise<Seeded> {
  const database = join(settings.folder, `${games}-games.db`)
  await playOriginals(settings, database)

  const sql = new Connection(database)
  sql.exec('PRAGMA journal_mode = DELETE; PRAGMA cache_size = -500000; BEGIN')
  const veteran = await addPlayer(sql)
  const length = (games - GAMES_OF_THE_VETERAN) / GAMES_OF_A_REGULAR - 1
  const regulars = await Promise.all(Array.from({ length }, () => addPlayer(sql)))
  const veteranTurns = Array.from(
    { length: GAMES_OF_THE_VETERAN / GAMES_OF_A_REGULAR },
    () => veteran,
  )

  for (let round = 0; round < GAMES_OF_A_REGULAR; round++) {
    for (const [turn, { id }] of [...regulars, ...veteranTurns].entries()) {
      await sql.run(COPY_GAME, [randomUUID(), id, 1 + ((round + turn) % GAMES_OF_A_REGULAR)])
    }
  }
  sql.exec('COMMIT; PRAGMA shrink_memory')
  sql.close()
  return { database, regulars: regulars.map(({ token }) => token), veteran: veteran.token }
}

/** A SQLite file of players who have won the daily word on each of so many days, up to yesterday. */
export async function seedDailyPlayers(
  settings: Settings,
  players: number,
  days: number,
): Promise<{ database: string; tokens: string[] }> {
  const database = join(settings.folder, `${days}-days.db`)
  const server = await startHangman(settings, { database })
  await (await new Bot(server.url).start({ mode: 'DAILY' })).finishGame()
  await server.stop()

  const dateOf = (daysAgo: number): string => dateInUtc(Date.now() - daysAgo * DAY_MS)
  const stats = { ...NO_STATS, dailyRun: { length: days, lastDate: dateOf(1) } }
  const sql = new Connection(database)
  sql.exec('PRAGMA journal_mode = DELETE; BEGIN')
  const added = await Promise.all(Array.from({ length: players }, () => addPlayer(sql, stats)))
  for (let daysAgo = days; daysAgo > 0; daysAgo--) {
    for (const { id } of added) await sql.run(COPY_DAILY_GAME, [randomUUID(), id, dateOf(daysAgo)])
  }
  sql.exec('COMMIT')
  sql.close()
  return { database, tokens: added.map(({ token }) => token) }
}
