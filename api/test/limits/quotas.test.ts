import t from 'tap'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { wordOf } from '../support/lists.js'
import { connect } from '../support/subscribers.js'
import { times } from '../support/times.js'

const manyFields = (count: number, field: string) =>
  `mutation { ${times(count, (n) => `f${n}: ${field}`).join(' ')} }`
const exceeding = (message: RegExp) => ({ code: 'LIMIT_EXCEEDED', message })

t.test('what one player may have', async (t) => {
  const player = (await startApp(t)).client()
  await t.rejects(player.signUp('n'.repeat(41)), exceeding(/40 characters/))
  await player.signUp('👍'.repeat(40))

  await player.ask(manyFields(99, 'createToken { token }'))
  await t.rejects(player.ask('mutation { createToken { token } }'), exceeding(/100 tokens/))

  await t.rejects(player.share('cat', 'n'.repeat(81)), exceeding(/80 characters/))
  const { id } = await player.share(`cat,${'x'.repeat(301)}`)
  const { mySharedList } = await player.ask(
    `{ mySharedList(id: "${id}") { wordsAndClues { word clue } } }`,
  )
  t.strictSame(mySharedList.wordsAndClues, [{ word: 'cat', clue: null }], 'a long clue is not kept')
  await t.rejects(player.share(times(1001, wordOf).join('\n')), exceeding(/1000 words/))
  await t.rejects(player.share('cat\n'.repeat(5001)), exceeding(/5,000 lines/))
  await player.share(times(1000, (n) => `${wordOf(n)},${'x'.repeat(300)}`).join('\n'))
  await Promise.all(times(198, () => player.share('cat')))
  await t.rejects(player.share('cat'), exceeding(/200 lists/))
})

t.test('reviews in one request', async (t) => {
  const player = (await startApp(t)).client()
  for (let n = 0; n < 21; n++) await player.giveUp((await player.start()).id)
  const page = (first) =>
    player.ask(`{ myGames(first: ${first}) { nodes { review { solverMisses } } } }`)
  await t.resolves(page(20))
  await t.rejects(page(21), exceeding(/20 reviews/))
})

t.test('requests from one address, with each mutation field counted', async (t) => {
  const { url } = await startApp(t, { rateLimit: 10 })
  t.notOk((await post(url, manyFields(9, 'createPlayer { token }'))).errors)
  t.equal((await post(url, '{ me { id } }')).status, 200)

  const refused = await post(url, '{ me { id } }', {}, { 'x-forwarded-for': '203.0.113.9' })
  t.match(refused, {
    status: 429,
    errors: [{ message: /10 requests a minute/, extensions: { code: 'RATE_LIMITED' } }],
  })
  t.match(refused.headers.get('retry-after'), /^\d+$/)
  t.equal((await connect(t, url, 'server-sent events')().refusal()).code, 'RATE_LIMITED')
  t.equal((await fetch(`${url}/healthz`)).status, 200)
})

t.test('behind a trusted proxy, the address is the one that the proxy saw', async (t) => {
  const { url } = await startApp(t, { rateLimit: 1, trustProxy: true })
  const statuses = []
  for (const forwarded of ['203.0.113.1', '203.0.113.2', '198.51.100.7, 203.0.113.1']) {
    statuses.push((await post(url, '{ me { id } }', {}, { 'x-forwarded-for': forwarded })).status)
  }
  t.same(statuses, [200, 200, 429])
})

t.test('new players from one address, unless the rate limits are off', async (t) => {
  for (const rateLimit of [6000, 0]) {
    const { client } = await startApp(t, { rateLimit })
    const hundred = manyFields(100, 'createPlayer { token }')
    await Promise.all(times(TRANSPORT_LIMITS.newPlayersPerHour / 100, () => client().ask(hundred)))
    if (rateLimit === 0) await t.resolves(client().start())
    else await t.rejects(client().start(), { code: 'RATE_LIMITED', message: /5000 new players/ })
  }
})
