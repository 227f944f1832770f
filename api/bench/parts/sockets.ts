import { atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { gatherAudience } from '../tools/audience.js'
import { Bot } from '../tools/bot.js'
import { startHangman } from '../tools/server.js'

/** No garbage is collected on purpose, so that the memory is what an operator would see. */
export async function sockets(settings: Settings): Promise<Row[]> {
  const count = settings.quick ? 20 : 5000
  const server = await startHangman(settings)
  const bot = await new Bot(server.url).start()
  const before = await server.probe()
  const watchMove = await gatherAudience(bot, count)
  await watchMove()
  const kilobytes = ((await server.probe()).residentBytes - before.residentBytes) / count / KB
  return [
    {
      work: `Resident memory for each of ${format(count)} watchers' sockets`,
      figure: `${format(kilobytes)} KB`,
      target: atMost(90, ' KB', kilobytes),
    },
  ]
}
