import { atMost, format, MB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import { largeList } from '../tools/large-list.js'
import { interleave, median, medianRatio } from '../tools/timing.js'
import { startHangman } from '../tools/server.js'

type Sample = Record<'ms' | 'peakMb' | 'listSize', number>

/** From launching the process to the answer to a first startGame. */
async function measure(settings: Settings, words: string | undefined): Promise<Sample> {
  const startedAt = performance.now()
  const server = await startHangman(settings, { words })
  const { client } = await new Bot(server.url).start()
  const ms = performance.now() - startedAt

  const { peakResidentBytes } = await server.probe()
  const { wordLists } = await client.ask<{ wordLists: [{ size: number }] }>(
    '{ wordLists { size } }',
  )
  await server.stop()
  return { ms, peakMb: peakResidentBytes / MB, listSize: wordLists[0].size }
}

export async function startUp(settings: Settings): Promise<Row[]> {
  const words = largeList(settings)
  const resultsOf = await interleave(settings.quick ? 1 : 5, [words, undefined], (list) =>
    measure(settings, list),
  )
  const large = (name: keyof Sample): number[] => resultsOf(words).map((sample) => sample[name])
  const builtIn = resultsOf(undefined).map(({ ms }) => ms)

  const work = `Starting on ${format(median(large('listSize')))}${settings.words ? '' : ' generated'} words`
  const ratio = medianRatio(large('ms'), builtIn)
  const peakMb = median(large('peakMb'))
  return [
    {
      work: `${work}: time`,
      figure: `${format(median(large('ms')))} ms against ${format(median(builtIn))} on the built-in list, ${format(ratio, 1)}×`,
      target: atMost(4, '×', ratio),
    },
    {
      work: `${work}: peak memory`,
      figure: `${format(peakMb)} MB`,
      target: atMost(300, ' MB', peakMb),
    },
  ]
}
