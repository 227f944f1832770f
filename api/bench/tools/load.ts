import assert from 'node:assert/strict'
import autocannon from 'autocannon'
import { Bot } from './bot.js'
import { dataOf, headersFor } from './client.js'
import type { Guessed, Started } from './documents.js'
import type { Server } from './server.js'

export interface Throughput {
  readonly guessesPerSecond: number
  /** Of the Node processes alone. */
  readonly cpuMicrosecondsPerGuess: number
}

/** Gives the number of guesses. The starts of games take their time too, but are not counted. */
async function play(url: string, bots: readonly Bot[], seconds: number): Promise<number> {
  const unseated = [...bots]
  const failures: unknown[] = []
  let guesses = 0

  const requestOf = (bot: Bot): autocannon.Request => ({
    method: 'POST',
    setupRequest: (request) => ({
      ...request,
      headers: headersFor(bot.token),
      body: JSON.stringify(bot.nextOperation()),
    }),
    onResponse(status, body) {
      try {
        const answer = dataOf(status, body) as Started | Guessed
        bot.accept(answer)
        if ('guess' in answer) guesses++
      } catch (error) {
        failures.push(error)
      }
    },
  })

  const { errors } = await autocannon({
    url,
    connections: bots.length,
    duration: seconds,
    // It stops only when it takes a sample.
    sampleInt: 100,
    setupClient: (client) => client.setRequests(unseated.splice(0, 1).map(requestOf)),
  })
  assert.ifError(failures[0])
  assert.equal(errors, 0, 'Connections failed or timed out')
  return guesses
}

async function cpuMicrosecondsOf(servers: readonly Server[]): Promise<number> {
  const usages = await Promise.all(servers.map((server) => server.probe()))
  return usages.reduce((sum, usage) => sum + usage.cpuMicroseconds, 0)
}

/** A new player on each connection, with the connections shared evenly among the servers. */
export async function measureThroughput(
  servers: readonly Server[],
  connections: number,
  seconds: number,
): Promise<Throughput> {
  const teams = await Promise.all(
    servers.map(async ({ url }) => {
      const bots = Array.from({ length: connections / servers.length }, () => new Bot(url).start())
      return { url, bots: await Promise.all(bots) }
    }),
  )

  const cpuBefore = await cpuMicrosecondsOf(servers)
  const startedAt = performance.now()
  const counts = await Promise.all(teams.map(({ url, bots }) => play(url, bots, seconds)))
  const elapsedSeconds = (performance.now() - startedAt) / 1000
  const guesses = counts.reduce((sum, count) => sum + count)
  return {
    guessesPerSecond: guesses / elapsedSeconds,
    cpuMicrosecondsPerGuess: ((await cpuMicrosecondsOf(servers)) - cpuBefore) / guesses,
  }
}
