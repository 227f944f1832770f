import { setTimeout as sleep } from 'node:timers/promises'
import { atMost, format, MB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Audience } from '../tools/audience.js'
import { Bot } from '../tools/bot.js'
import { median } from '../tools/rounds.js'
import { startHangman, type Server } from '../tools/server.js'

const PLAYERS = 32
const WATCHERS_OF_A_GAME = 4
const THINKING_MS = 50
const SAMPLES_IN_A_FIFTH = 12

type Totals = Record<'guesses' | 'watchers', number>
type Memory = Record<'resident memory' | 'live heap', number>

async function keepPlaying(bot: Bot, totals: Totals, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const audience = await new Audience(await bot.start()).grow(WATCHERS_OF_A_GAME)
    while (bot.isPlaying) {
      await Promise.all([audience.watchMove(), sleep(THINKING_MS)])
      totals.guesses++
    }
    audience.leave()
    totals.watchers += WATCHERS_OF_A_GAME
  }
}

/** Garbage is collected only at the end, so that resident memory is as an operator would see it. */
async function memoryOver(server: Server, ms: number): Promise<Memory> {
  const resident: number[] = []
  while (resident.length < SAMPLES_IN_A_FIFTH) {
    await sleep(ms / SAMPLES_IN_A_FIFTH)
    resident.push((await server.probe()).residentBytes)
  }
  const { heapBytes } = await server.probe('collect garbage')
  return { 'resident memory': median(resident) / MB, 'live heap': heapBytes / MB }
}

/** The first fifth of the time is the warm-up. The second is set against the last. */
async function earlyAndLate(server: Server, seconds: number): Promise<[Memory, Memory]> {
  const fifthMs = (seconds * 1000) / 5
  await sleep(fifthMs)
  const early = await memoryOver(server, fifthMs)
  await sleep(2 * fifthMs)
  return [early, await memoryOver(server, fifthMs)]
}

export async function soak(settings: Settings): Promise<Row[]> {
  const seconds = settings.quick ? 20 : 600
  const server = await startHangman(settings)
  const totals = { guesses: 0, watchers: 0 }
  const play = new AbortController()

  const [[early, late]] = await Promise.all([
    earlyAndLate(server, seconds).finally(() => play.abort()),
    ...Array.from({ length: PLAYERS }, () => keepPlaying(new Bot(server.url), totals, play.signal)),
  ])

  const work = `${seconds} s of play, ${format(totals.guesses)} guesses, ${format(totals.watchers)} watchers come and gone`
  return (['resident memory', 'live heap'] as const).map((kind) => ({
    work: `${work}: ${kind}`,
    figure: `${format(early[kind], 1)} MB after the warm-up, ${format(late[kind], 1)} MB at the end`,
    target: atMost(10, '% more', (late[kind] / early[kind] - 1) * 100),
  }))
}
