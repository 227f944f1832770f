import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { gatherAudience } from '../tools/audience.js'
import { Bot } from '../tools/bot.js'
import { startHangman, startPeer, type Server } from '../tools/server.js'
import { interleave, median, medianRatio } from '../tools/timing.js'

const GUESSES_IN_A_ROUND = 15

/** Plays a round, and gives the median time that a guess took to reach everyone. */
type Entrant = () => Promise<number>

async function enter({ url }: Server, watchers: number): Promise<Entrant> {
  const bot = await new Bot(url).start()
  const watchMove = await gatherAudience(bot, watchers)
  return async () => {
    const times: number[] = []
    while (times.length < GUESSES_IN_A_ROUND) {
      if (bot.isPlaying) times.push(await watchMove())
      else await watchMove()
    }
    return median(times)
  }
}

export async function fanOut(settings: Settings): Promise<Row[]> {
  const [watchers, rounds] = settings.quick ? [20, 1] : [1000, 15]
  const ours = await enter(await startHangman(settings), watchers)
  const raw = await enter(await startPeer('broadcast'), watchers)

  await interleave(2, [ours, raw], (playRound) => playRound())
  const timesOf = await interleave(rounds, [ours, raw], (playRound) => playRound())
  const ratio = medianRatio(timesOf(ours), timesOf(raw))
  return [
    {
      work: `A stored guess to the last of ${format(watchers)} watchers, against a raw \`ws\` broadcast`,
      figure: `${format(median(timesOf(ours)), 1)} ms against ${format(median(timesOf(raw)), 1)}, ${format(ratio, 2)}×`,
      target: atMost(1.6, '×', ratio),
    },
  ]
}
