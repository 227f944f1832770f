import { atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Audience } from '../tools/audience.js'
import { Bot } from '../tools/bot.js'
import { median } from '../tools/rounds.js'
import { startHangman } from '../tools/server.js'

const WATCHERS = 5000
const MOVES = 5

type Sample = Record<'ms' | 'residentKb' | 'heapKb', number>

async function measure(settings: Settings): Promise<Sample> {
  const server = await startHangman(settings)
  const audience = new Audience(await new Bot(server.url).start())
  const before = await server.probe('collect garbage')

  await audience.grow(WATCHERS)
  const times: number[] = []
  while (times.length < MOVES) times.push(await audience.watchMove())
  const after = await server.probe('collect garbage')
  await server.stop()

  return {
    ms: median(times),
    residentKb: (after.residentBytes - before.residentBytes) / WATCHERS / KB,
    heapKb: (after.heapBytes - before.heapBytes) / WATCHERS / KB,
  }
}

export async function watchers(settings: Settings): Promise<Row[]> {
  const samples: Sample[] = []
  while (samples.length < (settings.quick ? 1 : 3)) samples.push(await measure(settings))
  const typical = (name: keyof Sample): number => median(samples.map((sample) => sample[name]))

  return [
    {
      work: `${format(WATCHERS)} watchers, a socket each`,
      figure: `all reached in ${format(typical('ms'))} ms; ${format(typical('residentKb'))} KB each, ${format(typical('heapKb'))} KB of it live heap`,
      target: atMost(90, ' KB each', typical('residentKb')),
    },
  ]
}
