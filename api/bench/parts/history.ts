import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { Caller } from '../../play/players.js'
import type { Services } from '../../play/services.js'
import { findGame, insertGame, updateGame } from '../../store/games.js'
import { atLeast, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot, GAME, type Game } from '../tools/bot.js'
import { newCaller, playGame, startSeeded } from '../tools/seed.js'
import { gather, interleave, median, medianRatio, millisecondsFor } from '../tools/timing.js'

const PLAYERS = 20
/** As many as startGame looks back on, so that it has the same work to do for everyone. */
const ORIGINALS = 200
const PAGE = `{ myGames(first: 20) { nodes { ${GAME} } pageInfo { endCursor } } }`
const OPERATIONS = ['`guess`', '`startGame`', 'A page of history'] as const

/** Has its next player play a game and read their history. */
type Entrant = () => Promise<Record<(typeof OPERATIONS)[number], number>>

/** Playing them all would take minutes, so these are copies of real games, with the players' mixed. */
async function fill(services: Services, gamesEach: number): Promise<Caller[]> {
  const { database } = services
  const ids = await gather(ORIGINALS, async () =>
    playGame(services, await newCaller(services, 'Ann')),
  )
  const players = await gather(PLAYERS, (n) => newCaller(services, `Player ${n + 1}`))
  for (let stored = 0; stored < gamesEach; stored += ORIGINALS) {
    await database.transaction(async (sql) => {
      for (const id of ids) {
        const original = await findGame(sql, id)
        assert(original)
        for (const { playerId } of players) {
          const game = { ...original.game, id: randomUUID(), playerId }
          await insertGame(sql, { ...game, version: game.version - 1 }, game.id)
          await updateGame(sql, game)
        }
      }
    })
  }
  return players
}

async function enter(settings: Settings, gamesEach: number): Promise<Entrant> {
  const { server, seeded } = await startSeeded(settings, (services) => fill(services, gamesEach))
  let turn = 0
  return async () => {
    const bot = new Bot(server.url, seeded[turn++ % PLAYERS]?.token)
    const start = await millisecondsFor(() => bot.start())
    const game = await millisecondsFor(() => bot.finishGame())
    const page = await millisecondsFor(async () => {
      const { nodes } = (await bot.client.ask<{ myGames: { nodes: Game[] } }>(PAGE)).myGames
      assert.deepEqual([nodes.length, nodes[0]?.id], [20, bot.game.id])
    })
    return {
      '`guess`': game / bot.game.guesses.length,
      '`startGame`': start,
      'A page of history': page,
    }
  }
}

export async function history(settings: Settings): Promise<Row[]> {
  const [gamesEach, visits] = settings.quick ? [400, 3] : [10_000, 200]
  const entrants = [await enter(settings, gamesEach), await enter(settings, ORIGINALS)] as const
  const [large, small] = entrants
  await interleave(Math.min(visits, 2 * PLAYERS), entrants, (visit) => visit())
  const resultsOf = await interleave(visits, entrants, (visit) => visit())

  return OPERATIONS.map((operation) => {
    const timesOf = (entrant: Entrant): number[] =>
      resultsOf(entrant).map((times) => times[operation])
    const speed = medianRatio(timesOf(small), timesOf(large))
    return {
      work: `${operation}, when ${PLAYERS} players have ${format(gamesEach)} games each, against ${ORIGINALS}`,
      figure: `${format(median(timesOf(large)), 2)} ms, ${format(speed, 2)}× as fast`,
      target: atLeast(0.85, '×', speed),
    }
  })
}
