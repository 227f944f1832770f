import assert from 'node:assert/strict'
import * as web from '../../../web/graphql/generated/operations.js'
import { createSharedList } from '../../play/authoring.js'
import type { Services } from '../../play/services.js'
import { atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Client } from '../tools/client.js'
import { inLetters } from '../tools/large-list.js'
import { newCaller, playGame, startSeeded } from '../tools/seed.js'
import { gather } from '../tools/timing.js'

type Size = Record<'players' | 'words' | 'wordsOfTheRest', number>

/** The first player finishes the list, which gives every word a tally. Gives the results' id. */
async function fill(services: Services, { players, words, wordsOfTheRest }: Size): Promise<string> {
  const entries = Array.from({ length: words }, (_, n) => ({ word: `spell${inLetters(n)}` }))
  const draft = { name: 'Spelling', language: 'en', maxAttempts: 3, entries }
  const author = await newCaller(services, 'Teacher')
  const list = await createSharedList(services, author, draft, () => Promise.resolve())
  await gather(players, async (n) => {
    const caller = await newCaller(services, `Player ${n + 1}`)
    for (let left = n === 0 ? words : wordsOfTheRest; left > 0; left--) {
      await playGame(services, caller, list.wordList.id)
    }
  })
  return list.resultsId
}

/** Asks what the results page asks, with its documents, of a server that has just started. */
export async function results(settings: Settings): Promise<Row[]> {
  const [players, words, wordsOfTheRest] = settings.quick ? [5, 20, 2] : [300, 1000, 20]
  const { server, seeded: resultsId } = await startSeeded(settings, (services) =>
    fill(services, { players, words, wordsOfTheRest }),
  )
  const client = Client.browser(server.url)

  await server.probe('watch the event loop')
  const startedAt = performance.now()
  const updates = await client.subscribe(web.ResultsUpdatedDocument, { resultsId })
  const [ms, kilobytes] = [updates.arrivedAt - startedAt, client.bytes / KB]
  const { standings, boards, tallies } = updates.data.resultsUpdated
  assert.deepEqual([standings.length, boards.length, tallies.length], [players, players, words])
  const { longestHoldMs } = await server.probe()

  return [
    {
      work: `The results of ${players} players on ${format(words)} words`,
      figure: `${format(kilobytes)} KB in ${format(ms)} ms, holding the event loop for ${format(longestHoldMs)}`,
      target: atMost(2000, ' ms', ms),
    },
  ]
}
