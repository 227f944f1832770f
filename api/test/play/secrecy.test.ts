import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { loadSchema } from '../../graphql/schema.js'
import { listOf, startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { everyField } from '../support/every-field.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const ALL = everyField((await loadSchema()).getType('Game'))

// Twins differ only in their last two letters, which are never guessed.
const STEMS = ['ba', 'banana', 'cab bage', 'dé-ed']
const ENDINGS = ['wx', 'yz']
const entries = STEMS.flatMap((stem) =>
  ENDINGS.map((ending) => ({
    word: stem + ending,
    spelling: (stem + ending).toUpperCase(),
    definition: `of ${ending}`,
    paidClue: 'a clue',
  })),
)

let drawn = 0
const { url, client, logLines } = await startApp(t, {
  lists: [listOf('twins', entries)],
  random: () => drawn,
  logLevel: 'trace',
  rateLimit: 0,
})
const watch = connect(t, url)

const withoutIdsAndTimes = (seen) =>
  JSON.stringify(seen)
    .replace(/[\da-f]{8}-[\da-f-]{27}|req-\w+/g, 'ID')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z|\w{3}, \d\d \w{3} [\d :]+GMT|(ime|ms)\\":[\d.]+/g, 'TIME')

async function everythingSeen(index: number, moves: string[]) {
  const player = client()
  const playerId = await player.signUp()
  drawn = index
  const { id } = await player.start({ maxAttempts: 26 })
  const watcher = watch({}, `subscription { gameUpdated(playerId: "${playerId}") { ${ALL} } }`)
  await watcher.received(1)

  logLines.length = 0
  const replies = []
  for (const query of [...moves, `{ myGames { nodes { ${ALL} } } }`]) {
    const bearer = { authorization: `Bearer ${player.token}` }
    const { status, headers, data, errors } = await post(url, query, {}, bearer)
    replies.push([status, [...headers], data, errors])
  }
  const { version } = await player.game(id)
  await until(() => watcher.games.at(-1).version === version)
  watcher.stop()

  const seen = withoutIdsAndTimes({ replies, events: watcher.games, logLines })
  assert.equal((await player.giveUp()).word, entries[index].word)
  return seen
}

const text = fc.oneof(
  fc.constantFrom(...'abcdefgnq', '', '7', 'я'),
  fc.string({ unit: fc.constantFrom(...'abnq'), minLength: 2, maxLength: 9 }),
)
const move = fc.oneof(
  {
    arbitrary: text.map(
      (each) => `mutation { guess(text: "${each}") { message game { ${ALL} } } }`,
    ),
    weight: 5,
  },
  fc.constant(`mutation { takeHint(kind: CLUE) { game { ${ALL} } } }`),
)

t.test('two words with the same boards look the same in replies, events and logs', async (t) => {
  const property = fc.asyncProperty(
    fc.nat(STEMS.length - 1),
    fc.array(move, { minLength: 1, maxLength: 15 }),
    async (pair, moves) => {
      const one = await everythingSeen(2 * pair, moves)
      assert.match(one, /"board":.*request completed/)
      assert.match(one, /"myGames":/)
      assert.equal(await everythingSeen(2 * pair + 1, moves), one)
    },
  )
  await t.resolves(fc.assert(property, { numRuns: 40 }))
})
