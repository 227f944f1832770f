import { hasPostgres, POSTGRES_IS_MISSING, startCluster } from '../../scripts/postgres-cluster.js'
import { atLeast, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { measureThroughput } from '../tools/load.js'
import { interleave, median, medianRatio } from '../tools/rounds.js'
import { startHangman, startPeer, stopServers, type Server } from '../tools/server.js'

const CONNECTIONS = 64

interface Entrant {
  readonly name: string
  readonly servers: readonly Server[]
  /** Its target, against Apollo. */
  readonly least?: number
}

const workOf = (name: string): string => `Guesses a second, ${CONNECTIONS} connections: ${name}`

async function compare(settings: Settings, onPostgres: readonly Entrant[]): Promise<Row[]> {
  const ours = { name: 'Hangman on SQLite', servers: [await startHangman(settings)], least: 1.3 }
  const apollo = { name: 'Apollo Server in memory', servers: [await startPeer('apollo')] }
  const entrants: Entrant[] = [
    ours,
    apollo,
    { name: 'Mercurius in memory', servers: [await startPeer('mercurius')] },
    { name: 'plain Fastify in memory', servers: [await startPeer('plain')] },
    ...onPostgres,
  ]

  const [rounds, seconds] = settings.quick ? [1, 2] : [7, 3]
  for (const { servers } of entrants) await measureThroughput(servers, CONNECTIONS, 2 * seconds)
  const resultsOf = await interleave(rounds, entrants, ({ servers }) =>
    measureThroughput(servers, CONNECTIONS, seconds),
  )
  const ratesOf = (entrant: Entrant): number[] =>
    resultsOf(entrant).map((result) => result.guessesPerSecond)

  return entrants.map((entrant) => {
    const ratio = medianRatio(ratesOf(entrant), ratesOf(apollo))
    const cpu = median(resultsOf(entrant).map((result) => result.cpuMicrosecondsPerGuess))
    return {
      work: workOf(entrant.name),
      figure: `${format(median(ratesOf(entrant)))}, ${format(ratio, 2)}× Apollo; ${format(cpu)} µs of Node's CPU each`,
      target: entrant.least === undefined ? undefined : atLeast(entrant.least, '× Apollo', ratio),
    }
  })
}

export async function guesses(settings: Settings): Promise<Row[]> {
  if (!hasPostgres) {
    const skipped = { work: workOf('Hangman on PostgreSQL'), figure: POSTGRES_IS_MISSING }
    return [...(await compare(settings, [])), skipped]
  }

  const cluster = await startCluster()
  try {
    const start = (database: string): Promise<Server> => startHangman(settings, { database })
    const [alone, together] = [await cluster.newDatabase(), await cluster.newDatabase()]
    return await compare(settings, [
      { name: 'Hangman on PostgreSQL, one process', servers: [await start(alone)], least: 0.6 },
      {
        name: 'Hangman on PostgreSQL, two processes',
        servers: [await start(together), await start(together)],
      },
    ])
  } finally {
    await stopServers()
    await cluster.remove()
  }
}
