import assert from 'node:assert/strict'
import autocannon from 'autocannon'
import { atLeast, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot, type Answer } from '../tools/bot.js'
import { dataOf } from '../tools/client.js'
import { startOnEachDatabase, startPeer, type Server } from '../tools/server.js'
import { gather, interleave, median, medianRatio } from '../tools/timing.js'

const BOTS = 64
const LEAST_AGAINST_APOLLO: Record<string, number> = { SQLite: 1.3, PostgreSQL: 0.6 }

/**
 * On autocannon, which leaves more of the machine to the server than node:http does.
 * The starts of games take their time too, but are not counted as guesses.
 */
async function play(server: Server, seconds: number): Promise<{ rate: number; cpuMs: number }> {
  const bots = await gather(BOTS, () => new Bot(server.url).start())
  const failures: unknown[] = []
  let count = 0

  const requestOf = (bot: Bot): autocannon.Request => ({
    method: 'POST',
    setupRequest: (request) => ({
      ...request,
      headers: { ...bot.client.headers },
      body: JSON.stringify(bot.nextOperation()),
    }),
    onResponse(status, body) {
      try {
        const answer = dataOf(status, body) as Answer
        bot.accept(answer)
        if ('guess' in answer) count++
      } catch (error) {
        failures.push(error)
      }
    },
  })

  const { ms, cpuMs } = await server.cost(async () => {
    const { errors } = await autocannon({
      url: server.url,
      connections: BOTS,
      duration: seconds,
      // It stops only when it takes a sample.
      sampleInt: 100,
      setupClient: (client) => client.setRequests(bots.splice(0, 1).map(requestOf)),
    })
    assert.equal(errors, 0, 'Connections failed or timed out')
  })
  assert.ifError(failures[0])
  return { rate: (1000 * count) / ms, cpuMs: cpuMs / count }
}

export async function guesses(settings: Settings): Promise<Row[]> {
  const apollo = await startPeer('apollo')
  const entrants = (await startOnEachDatabase(settings)).set('Apollo Server in memory', apollo)
  const servers = [...entrants.values()]

  const [rounds, seconds] = settings.quick ? [1, 1] : [5, 2]
  if (!settings.quick) await interleave(1, servers, (server) => play(server, 2 * seconds))
  const resultsOf = await interleave(rounds, servers, (server) => play(server, seconds))
  const ratesOf = (server: Server): number[] => resultsOf(server).map(({ rate }) => rate)

  return [...entrants].map(([name, server]) => {
    const ratio = medianRatio(ratesOf(server), ratesOf(apollo))
    const cpuMs = median(resultsOf(server).map((result) => result.cpuMs))
    const least = LEAST_AGAINST_APOLLO[name]
    return {
      work: `Guesses a second from ${BOTS} bots: ${name}`,
      figure: `${format(median(ratesOf(server)))}, ${format(ratio, 2)}× Apollo; ${format(1000 * cpuMs)} µs of Node's CPU each`,
      target: least === undefined ? undefined : atLeast(least, '× Apollo', ratio),
    }
  })
}
