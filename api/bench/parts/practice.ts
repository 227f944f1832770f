import assert from 'node:assert/strict'
import { giveUp } from '../../play/moves.js'
import type { Caller } from '../../play/players.js'
import { getPractice } from '../../play/practice/words.js'
import type { Services } from '../../play/services.js'
import { startGame } from '../../play/start-game.js'
import { LIMITS } from '../../rules/limits.js'
import { atLeast, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import { newCaller, startSeeded } from '../tools/seed.js'
import { gather, interleave, median, medianRatio, millisecondsFor } from '../tools/timing.js'

const UNSET = { wordListId: null, category: null, difficulty: null, maxAttempts: null, date: null }
const OPERATIONS = ['`guess`', '`giveUp`, which misses a word'] as const

type Entrant = () => Promise<Record<(typeof OPERATIONS)[number], number>>

async function newLearner(services: Services, words: number): Promise<Caller> {
  const caller = await newCaller(services, 'Ann')
  while ((await getPractice(services, caller)).learning < words) {
    const { game } = await startGame(services, caller, { mode: 'CLASSIC', ...UNSET })
    await giveUp(services, caller, game.id)
  }
  return caller
}

async function enter(settings: Settings, players: number, words: number): Promise<Entrant> {
  const { server, seeded } = await startSeeded(settings, (services) =>
    gather(players, () => newLearner(services, words)),
  )
  let turn = 0
  return async () => {
    const bot = new Bot(server.url, seeded[turn++ % players]?.token)
    await bot.start()
    const game = await millisecondsFor(() => bot.finishGame())
    const guess = game / bot.game.guesses.length
    await bot.start()
    const miss = await millisecondsFor(async () => {
      const answer = await bot.client.ask<object>('mutation { giveUp { game { status } } }')
      assert.deepEqual(answer, { giveUp: { game: { status: 'LOST' } } })
    })
    return { '`guess`': guess, '`giveUp`, which misses a word': miss }
  }
}

export async function practice(settings: Settings): Promise<Row[]> {
  const [players, visits] = settings.quick ? [1, 3] : [20, 200]
  const words = LIMITS.wordsToLearn
  const entrants = [
    await enter(settings, players, words),
    await enter(settings, players, 0),
  ] as const
  const [full, empty] = entrants
  await interleave(2 * players, entrants, (visit) => visit())
  const resultsOf = await interleave(visits, entrants, (visit) => visit())

  return OPERATIONS.map((operation) => {
    const timesOf = (entrant: Entrant): number[] =>
      resultsOf(entrant).map((times) => times[operation])
    const speed = medianRatio(timesOf(empty), timesOf(full))
    return {
      work: `${operation}, with ${words} words to learn, against none at the start`,
      figure: `${format(median(timesOf(full)), 2)} ms, ${format(speed, 2)}× as fast`,
      target: atLeast(0.85, '×', speed),
    }
  })
}
