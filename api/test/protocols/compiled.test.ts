// A document that is sent often is compiled. Nobody may notice.
import Fastify from 'fastify'
import t from 'tap'
import { USES_BEFORE_COMPILING } from '../../graphql/compiling.js'
import { serveGraphql } from '../../graphql/serve-graphql.js'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'

const { url, app, client, database } = await startApp(t)
const USES = USES_BEFORE_COMPILING + 3

t.test('a document with two operations runs the one named', async (t) => {
  const query = 'query A { a: __typename } query B { b: __typename }'
  for (const name of [...Array(USES).fill('A'), 'B', 'A']) {
    const reply = await app.inject().post('/graphql').payload({ query, operationName: name })
    t.same(reply.json().data, { [name.toLowerCase()]: 'Query' })
  }
})

t.test('the answer is the same before, at and after compiling', async (t) => {
  const player = client()
  await player.start()
  const headers = { authorization: `Bearer ${player.token}` }
  const start = (declared: string, options: string) =>
    `mutation ${declared} { startGame(options: ${options}) { game { mode maxAttempts date } } }`
  const whole = start('($o: GameOptions)', '$o')
  const parts = start('($m: GameMode, $n: Int)', '{ mode: $m, maxAttempts: $n }')
  const page = 'query ($n: Int) { myGames(first: $n, wordListId: "none") { nodes { id } } }'

  const cases = [
    [whole, {}],
    [whole, { o: {} }],
    [whole, { o: null }],
    [whole, { o: { maxAttempts: 3 } }],
    [whole, { o: { maxAttempts: '3' } }],
    [whole, { o: { maxAttempts: 0 } }],
    [whole, { o: { mode: null } }],
    [whole, { o: { mode: 'DAILY', date: 'never' } }],
    [whole, { o: { colour: 1 } }],
    [parts, {}],
    [parts, { m: 'EVIL', n: 4 }],
    [parts, { m: null }],
    [start('', '{ maxAttempts: 5 }'), {}],
    [page, {}],
    [page, { n: null }],
    [page.replace('Int', 'Int! = 2'), {}],
    [page, { n: 2 ** 31 }],
    [page, { n: 'x' }],
    ['mutation ($d: Date) { startGame(options: { date: $d }) { token } }', { d: 'never' }],
    ['query ($id: ID!) { game(id: $id) { id } }', { id: 7 }],
    ['query ($yes: Boolean = true) { me { name @include(if: $yes) __typename } }', {}],
    [
      'query ($a: Boolean!) { me { ...F @include(if: $a) ...F } } fragment F on Player { name }',
      { a: false },
    ],
    ['{ me { __proto__: name toString: name } }', {}],
    ['query ($constructor: ID) { myUnfinishedGame(wordListId: $constructor) { id } }', {}],
    ['mutation { guess(text: "?") { outcome } }', {}],
    ['{ __type(name: "Guess") { fields { name } } }', {}],
  ]
  for (const [index, [query, variables]] of cases.entries()) {
    const answers = []
    for (let use = 0; use < USES; use++) {
      const { status, data, errors } = await post(url, `${query} # ${index}`, variables, headers)
      answers.push({ status, data, code: errors?.[0].extensions.code })
    }
    t.strictSame(answers, Array(USES).fill(answers[0]), `${query} ${JSON.stringify(variables)}`)
  }
})

t.test('a mutation always stops at a field that is refused', async (t) => {
  const player = client()
  const id = await player.signUp()
  const query = 'mutation { signIn(token: "typo") { player { id } } deletePlayer { deletedId } }'
  for (let use = 0; use < USES; use++) await t.rejects(player.ask(query), /token is unknown/)
  t.equal((await player.me()).id, id)
})

t.test('a plain document is compiled once it has been sent often, and no other is', async (t) => {
  // A compiled document keeps the resolver that it was compiled with.
  const app = Fastify()
  await serveGraphql(app, { database, rateLimit: 0 })
  t.teardown(() => app.close())
  const ask = async (query) => (await app.inject().post('/graphql').payload({ query })).json().data
  const [plain, other] = ['{ me { id } }', '{ me { id @skip(if: false) } }']
  for (let use = 0; use < USES; use++) await Promise.all([plain, other].map(ask))

  app.graphql.schema.getQueryType().getFields().me.resolve = () => ({ id: 'replaced' })
  t.same(await ask(plain), { me: null })
  t.same(await ask(other), { me: { id: 'replaced' } })
})
