import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Browser, type Traffic } from '../tools/browser.js'
import { median } from '../tools/rounds.js'
import { startHangman, type Server } from '../tools/server.js'

const BROWSERS = 64

interface Round {
  readonly traffic: readonly Traffic[]
  readonly cpuMicrosecondsPerGuess: number
}

/** The starts of games take their time too, but are not counted as guesses. */
async function playRound(server: Server, browsers: Browser[], seconds: number): Promise<Round> {
  const traffic: Traffic[] = []
  const before = await server.probe()
  const deadline = performance.now() + seconds * 1000
  await Promise.all(
    browsers.map(async (browser) => {
      while (performance.now() < deadline) {
        if (browser.isPlaying) traffic.push(await browser.guess())
        else await browser.start()
      }
    }),
  )
  const cpu = (await server.probe()).cpuMicroseconds - before.cpuMicroseconds
  return { traffic, cpuMicrosecondsPerGuess: cpu / traffic.length }
}

export async function browsers(settings: Settings): Promise<Row[]> {
  const server = await startHangman(settings)
  const players = await Promise.all(
    Array.from({ length: BROWSERS }, () => new Browser(server.url).start()),
  )
  const [count, seconds] = settings.quick ? [1, 2] : [5, 3]
  await playRound(server, players, 2 * seconds)
  const rounds: Round[] = []
  while (rounds.length < count) rounds.push(await playRound(server, players, seconds))
  for (const player of players) player.close()

  const traffic = rounds.flatMap((round) => round.traffic)
  const bytes = median(traffic.map((each) => each.bytes))
  const mostBytes = traffic.reduce((most, each) => Math.max(most, each.bytes), 0)
  const messages = median(traffic.map((each) => each.messages))
  const rate = median(rounds.map((round) => round.traffic.length / seconds))
  const cpu = median(rounds.map((round) => round.cpuMicrosecondsPerGuess))
  return [
    {
      work: 'What one guess brings back to a browser',
      figure: `${format(bytes)} bytes in ${messages} messages; ${format(mostBytes)} bytes at most`,
      target: atMost(1800, ' bytes', bytes),
    },
    {
      work: `Guesses a second from ${BROWSERS} browsers, each with its event`,
      figure: `${format(rate)}; ${format(cpu)} µs of Node's CPU each`,
    },
  ]
}
