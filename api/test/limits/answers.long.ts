import t from 'tap'
import { post } from '../support/client.js'
import { startServer } from '../support/command.js'
import { createList, wordOf } from '../support/lists.js'
import { times } from '../support/times.js'

t.test('100 requests at once for the largest answer fit in a heap of 256 MB', async (t) => {
  const { url, client } = await startServer(t, { nodeFlags: ['--max-old-space-size=256'] })
  const author = client()
  await author.signUp()
  const entries = times(1000, (n) => ({ word: wordOf(n), clue: 'ж'.repeat(300) }))
  const { id } = await createList(author, { entries })
  const query = `{ ${times(9, (n) => `a${n}: mySharedList(id: "${id}") { wordsAndClues { clue } }`)} }`

  const outcomes = await Promise.all(
    times(100, async () => {
      const { errors } = await post(url, query, {}, { authorization: `Bearer ${author.token}` })
      return errors?.[0].extensions.reason ?? 'answered'
    }),
  )
  t.ok(outcomes.includes('answered'))
  t.same(
    outcomes.filter((outcome) => !['answered', 'TOO_MUCH_IN_FLIGHT'].includes(outcome)),
    [],
  )
  t.ok(await author.start(), 'the server still plays')
})
