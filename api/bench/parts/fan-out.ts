import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Audience } from '../tools/audience.js'
import { Bot } from '../tools/bot.js'
import { interleave, median, medianRatio } from '../tools/rounds.js'
import { startHangman, startPeer, type Server } from '../tools/server.js'

const WATCHERS = 1000
const GUESSES_IN_A_ROUND = 15

interface Entrant {
  readonly name: string
  readonly server: Server
  readonly bot: Bot
  readonly audience: Audience
}

async function enter(name: string, server: Server): Promise<Entrant> {
  const bot = await new Bot(server.url).start()
  return { name, server, bot, audience: await new Audience(bot).grow(WATCHERS) }
}

async function playRound({
  server,
  bot,
  audience,
}: Entrant): Promise<{ ms: number; cpuMs: number }> {
  const before = await server.probe()
  const times: number[] = []
  let moves = 0
  for (; times.length < GUESSES_IN_A_ROUND; moves++) {
    const isGuess = bot.isPlaying
    const ms = await audience.watchMove()
    if (isGuess) times.push(ms)
  }
  const cpuMs = ((await server.probe()).cpuMicroseconds - before.cpuMicroseconds) / 1000
  return { ms: median(times), cpuMs: cpuMs / moves }
}

export async function fanOut(settings: Settings): Promise<Row[]> {
  const ours = await enter('Hangman on SQLite', await startHangman(settings))
  const stock = await enter('Mercurius in memory', await startPeer('mercurius'))
  const raw = await enter('a raw `ws` broadcast', await startPeer('plain'))
  const entrants = [ours, stock, raw]

  for (const entrant of entrants) await playRound(entrant)
  const resultsOf = await interleave(settings.quick ? 3 : 11, entrants, playRound)
  const timesOf = (entrant: Entrant): number[] => resultsOf(entrant).map(({ ms }) => ms)

  return entrants.map((entrant) => {
    const ratio = medianRatio(timesOf(entrant), timesOf(raw))
    const cpuMs = median(resultsOf(entrant).map((result) => result.cpuMs))
    return {
      work: `A guess to the last of ${format(WATCHERS)} watchers: ${entrant.name}`,
      figure: `${format(median(timesOf(entrant)), 1)} ms, ${format(ratio, 2)}× the broadcast; ${format(cpuMs, 1)} ms of CPU`,
      target: entrant === ours ? atMost(2, '× the broadcast', ratio) : undefined,
    }
  })
}
