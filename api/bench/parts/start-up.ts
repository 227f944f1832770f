import { atMost, format, MB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import { largeList } from '../tools/large-list.js'
import { startHangman } from '../tools/server.js'
import { interleave, median } from '../tools/timing.js'

/** From launching the process to the answer to a first startGame. */
async function measure(settings: Settings, words?: string): Promise<{ ms: number; mb: number }> {
  const startedAt = performance.now()
  const server = await startHangman(settings, { words })
  await new Bot(server.url).start()
  const ms = performance.now() - startedAt
  const { peakResidentBytes } = await server.probe()
  await server.stop()
  return { ms, mb: peakResidentBytes / MB }
}

export async function startUp(settings: Settings): Promise<Row[]> {
  const lists = [undefined, largeList(settings)]
  const samplesOf = await interleave(settings.quick ? 1 : 5, lists, (words) =>
    measure(settings, words),
  )
  return lists.map((words) => {
    const mb = median(samplesOf(words).map((sample) => sample.mb))
    return {
      work: `Starting on the ${words ? 'large' : 'built-in'} list`,
      figure: `${format(median(samplesOf(words).map(({ ms }) => ms)))} ms; ${format(mb)} MB at the peak`,
      target: atMost(300, ' MB', mb),
    }
  })
}
