import assert from 'node:assert/strict'
import { createReadStream } from 'node:fs'
import { finished } from 'node:stream/promises'
import { atLeast, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import { ask } from '../tools/client.js'
import { HISTORY, type Game } from '../tools/documents.js'
import { interleave, median, medianRatio, millisecondsFor } from '../tools/rounds.js'
import { GAMES_OF_A_REGULAR, GAMES_OF_THE_VETERAN, seed } from '../tools/seed.js'
import { startHangman, type Server } from '../tools/server.js'

const OPERATIONS = ['`guess`', '`startGame`', 'A page of history'] as const

type Timings = Record<(typeof OPERATIONS)[number], number>

/** Gives the player whose turn it is. */
type Entrant = () => Bot

function takingTurns({ url }: Server, tokens: readonly string[]): Entrant {
  let turn = 0
  return () => new Bot(url, tokens[turn++ % tokens.length])
}

async function readHistory({ url, token, game }: Bot): Promise<void> {
  const { myGames } = await ask<{ myGames: { nodes: Game[] } }>(url, { query: HISTORY }, token)
  assert.equal(myGames.nodes.length, 20)
  assert.equal(myGames.nodes[0]?.id, game.id)
  assert.equal(myGames.nodes[0].version, game.version)
}

async function visit(entrant: Entrant): Promise<Timings> {
  const bot = entrant()
  const start = await millisecondsFor(() => bot.start())
  const game = await millisecondsFor(() => bot.finishGame())
  const page = await millisecondsFor(() => readHistory(bot))
  return {
    '`guess`': game / bot.game.guesses.length,
    '`startGame`': start,
    'A page of history': page,
  }
}

async function compare(
  settings: Settings,
  name: string,
  more: Entrant,
  fewer: Entrant,
): Promise<Row[]> {
  await interleave(30, [more, fewer], visit)
  const resultsOf = await interleave(settings.quick ? 30 : 300, [more, fewer], visit)

  return OPERATIONS.map((operation) => {
    const timesOf = (entrant: Entrant): number[] =>
      resultsOf(entrant).map((timings) => timings[operation])
    const typical = (entrant: Entrant): string => format(median(timesOf(entrant)), 2)
    const speed = medianRatio(timesOf(fewer), timesOf(more))
    return {
      work: `${operation}, ${name}`,
      figure: `${typical(more)} ms against ${typical(fewer)}, ${format(speed, 2)}× as fast`,
      target: atLeast(0.85, '×', speed),
    }
  })
}

export async function history(settings: Settings): Promise<Row[]> {
  const [many, few] = settings.quick ? [200_000, 20_000] : [1_000_000, 100_000]
  const large = await seed(settings, many)
  const small = await seed(settings, few)
  // Both start in the system's file cache, so that neither is timed against the disk by chance.
  for (const { database } of [large, small]) await finished(createReadStream(database).resume())
  const onLarge = await startHangman(settings, large)
  const onSmall = await startHangman(settings, small)

  const bySize = await compare(
    settings,
    `${format(many)} stored games against ${format(few)}`,
    takingTurns(onLarge, large.regulars),
    takingTurns(onSmall, small.regulars),
  )
  const byPlayer = await compare(
    settings,
    `a player with ${format(GAMES_OF_THE_VETERAN)} games against one with ${GAMES_OF_A_REGULAR}`,
    takingTurns(onLarge, [large.veteran]),
    takingTurns(onLarge, large.regulars.slice(-1)),
  )
  return [...bySize, ...byPlayer]
}
