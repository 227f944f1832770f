import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { print } from 'graphql'
import { createClient } from 'graphql-ws'
import { WebSocket } from 'ws'
import {
  AnswersDocument,
  ResultsUpdatedDocument,
  type AnswersQuery,
  type ResultsUpdatedSubscription,
} from '../../../web/graphql/generated/operations.js'
import { atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { ask } from '../tools/client.js'
import { millisecondsFor } from '../tools/rounds.js'
import { seedClass } from '../tools/seed-class.js'
import { startHangman } from '../tools/server.js'

const ANSWERS = print(AnswersDocument)

/** Gives how many there were. */
async function readAnswers(url: string, variables: object): Promise<number> {
  const { answers } = await ask<AnswersQuery>(url, { query: ANSWERS, variables })
  assert(answers)
  const { hasNextPage, endCursor: after } = answers.pageInfo
  return answers.nodes.length + (hasNextPage ? await readAnswers(url, { ...variables, after }) : 0)
}

/** Asks what the results page asks, with its documents, of a server that has just started. */
export async function results(settings: Settings): Promise<Row[]> {
  const [players, words] = settings.quick ? [300, 100] : [300, 1000]
  const { database, resultsId } = await seedClass(settings, players, words)
  const server = await startHangman(settings, { database })
  const size = `${players} players on ${format(words)} words`

  let bytes = 0
  const socket = createClient({
    url: server.url.replace('http', 'ws'),
    webSocketImpl: WebSocket,
    on: { message: (message) => void (bytes += Buffer.byteLength(JSON.stringify(message))) },
  })
  await server.probe('watch the event loop')
  const startedAt = performance.now()
  const query = print(ResultsUpdatedDocument)
  const updates = socket.iterate<ResultsUpdatedSubscription>({ query, variables: { resultsId } })
  const step = await updates.next()
  const firstMs = performance.now() - startedAt
  const firstBytes = bytes
  const first = step.done ? undefined : step.value.data?.resultsUpdated
  assert(first)
  assert.deepEqual([first.boards.length, first.tallies.length], [players, words])
  assert.equal(first.standings.filter(({ played }) => played === words).length, players)
  const opening = await server.probe()

  const idleSeconds = settings.quick ? 1 : 35
  await sleep(idleSeconds * 1000)
  const idleBytes = bytes - firstBytes
  await socket.dispose()

  await server.probe('watch the event loop')
  const savingMs = await millisecondsFor(async () => {
    for (const { playerId } of first.standings) {
      assert.equal(await readAnswers(server.url, { resultsId, playerId }), words)
    }
  })
  const saving = await server.probe()

  return [
    {
      work: `Results of ${size}: the first screen's data arrives`,
      figure: `${format(firstMs)} ms, holding the event loop for ${format(opening.longestStallMs)}`,
      target: atMost(2000, ' ms', firstMs),
    },
    {
      work: 'The size of that data',
      figure: `${format(firstBytes / KB)} KB`,
      target: atMost(500, ' KB', firstBytes / KB),
    },
    {
      work: `What follows in ${idleSeconds} s without play`,
      figure: `${format(idleBytes)} bytes`,
      target: atMost(0, ' bytes', idleBytes),
    },
    {
      work: 'Longest hold of the event loop while all the answers are read for saving',
      figure: `${format(saving.longestStallMs)} ms, of ${format(savingMs / 1000, 1)} s in all`,
      target: atMost(100, ' ms', saving.longestStallMs),
    },
  ]
}
