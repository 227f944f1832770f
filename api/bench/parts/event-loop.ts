import assert from 'node:assert/strict'
import type { Review } from '../../rules/solver/review.js'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import { ask } from '../tools/client.js'
import { REVIEW } from '../tools/documents.js'
import { largeList } from '../tools/large-list.js'
import { interleave, median } from '../tools/rounds.js'
import { startHangman } from '../tools/server.js'

const GAMES = 10

interface Task {
  readonly name: string
  readonly run: (bot: Bot) => Promise<unknown>
}

async function playEvilGames(bot: Bot): Promise<void> {
  for (let n = 0; n < GAMES; n++) await (await bot.start({ mode: 'EVIL' })).finishGame()
}

async function reviewGames(bot: Bot): Promise<void> {
  for (let n = 0; n < GAMES; n++) {
    await (await bot.start()).finishGame()
    const operation = { query: REVIEW, variables: { id: bot.game.id } }
    const { game } = await ask<{ game: { review: Review } }>(bot.url, operation)
    assert.equal(game.review.steps.length, bot.game.guesses.length)
    assert(game.review.steps.every(({ candidates }) => candidates > 0))
  }
}

const TASKS: readonly Task[] = [
  { name: 'evil guesses', run: playEvilGames },
  { name: 'reviews', run: reviewGames },
  { name: 'the first game at a difficulty', run: (bot) => bot.start({ difficulty: 'HARD' }) },
]

/** On a new server, so that nothing has been worked out beforehand. */
async function longestStallMs(settings: Settings, { run }: Task): Promise<number> {
  const server = await startHangman(settings, { words: largeList(settings) })
  const bot = await new Bot(server.url).start()
  await server.probe('watch the event loop')
  await run(bot)
  const usage = await server.probe()
  await server.stop()
  return usage.longestStallMs
}

export async function eventLoop(settings: Settings): Promise<Row[]> {
  const stallsOf = await interleave(settings.quick ? 1 : 3, TASKS, (task) =>
    longestStallMs(settings, task),
  )
  return TASKS.map((task) => {
    const worst = Math.max(...stallsOf(task))
    return {
      work: `Longest hold of the event loop on the large list: ${task.name}`,
      figure: `${format(worst)} ms in the worst round, ${format(median(stallsOf(task)))} in the median`,
      target: atMost(50, ' ms', worst),
    }
  })
}
