import { buildClientSchema, buildSchema, getIntrospectionQuery, parse, printSchema } from 'graphql'
import t from 'tap'
import { measurer } from '../../graphql/cost.js'
import { loadSchema } from '../../graphql/schema.js'
import { startApp } from '../support/app.js'
import { GAME, post } from '../support/client.js'

const { url, client, logLines } = await startApp(t)
const repeat = (count: number, text) => Array.from({ length: count }, (_, n) => text(n)).join(' ')

const doubling = (type: string, leaf: string, twice) =>
  `${repeat(40, (n) => `fragment F${n} on ${type} { ${twice(`...F${n + 1}`)} }`)}
   fragment F40 on ${type} { ${leaf} }`

const TOO_MUCH = {
  'a body': [`{ me { id } }${' '.repeat(1024 * 1024)}`, /1048576 bytes/],
  'a document': [`{ me { id } } # ${'x'.repeat(16_000)}`, /16000 characters/],
  tokens: [`{ me { ${'id '.repeat(3001)} } }`, /3000 tokens/],
  'one field many times': [`{ me { ${'id '.repeat(401)} } }`, /400 fields/],
  aliases: [`{ ${repeat(250, (n) => `a${n}: me { id }`)} }`, /400 fields/],
  depth: [
    `{ me { ${'currentGame { player { '.repeat(11)} id ${'} } '.repeat(11)} } }`,
    /depth|cost/,
  ],
  'depth in introspection': [
    `{ __type(name: "Game") { ${'ofType { '.repeat(25)} name ${'} '.repeat(25)} } }`,
    /20 in depth/,
  ],
  'aliased pages': [
    `query ($n: Int!) { ${repeat(50, (n) => `a${n}: myGames(first: $n) { nodes { ...G } }`)} }
     fragment G on Game { ${GAME} }`,
    /100000 in cost/,
  ],
  'fragments that double': [
    `{ me { ...F0 } } ${doubling('Player', 'id', (next) => `${next} ${next}`)}`,
    /cost/,
  ],
  'fragments that double, in a mutation': [
    `mutation { ...F0 } ${doubling('Mutation', '__typename', (next) => `${next} ${next}`)}`,
    /cost/,
  ],
  'the words of all lists': ['{ mySharedLists { wordsAndClues { word } } }', /cost/],
  'many classes': [`{ ${repeat(50, (n) => `a${n}: standings(resultsId: 1) { name }`)} }`, /cost/],
  'a long alias': [`{ ${'a'.repeat(101)}: __typename }`, /100 characters in a name/],
  'a field with arguments, repeated': [`{ ${'game(id: 1) { id } '.repeat(101)} }`, /100 repeats/],
  'the longest boards, under aliases': [
    `{ myGames(first: 100) { nodes { slots { ${repeat(20, (n) => `a${n}: index`)} } } } }`,
    /cost/,
  ],
  'a page': ['{ myGames(first: 101) { nodes { id } } }', /100 games/],
}

const player = client()
await player.signUp()
const bearer = { authorization: `Bearer ${player.token}` }

for (const [name, [query, message]] of Object.entries(TOO_MUCH)) {
  t.test(`the refusal names the limit: ${name}`, async (t) => {
    const { errors } = await post(url, query, { n: 100 }, bearer)
    t.match(errors, [{ message, extensions: { code: 'LIMIT_EXCEEDED' } }])
  })
}

t.test(
  'introspection meets no limit, and gives schema.graphql with its descriptions',
  async (t) => {
    const everything = {
      specifiedByUrl: true,
      schemaDescription: true,
      inputValueDeprecation: true,
    }
    for (const options of [{}, everything]) {
      const served = buildClientSchema(await player.ask(getIntrospectionQuery(options)))
      t.equal(printSchema(served), printSchema(await loadSchema()))
    }
  },
)

t.test('what is malformed gets a clear error, and stops nothing', async (t) => {
  await player.start()
  const ask = (query: string, variables = '{}') => `{"query":"${query}","variables":${variables}}`
  const guess = 'mutation ($t: String!) { guess(text: $t) { outcome } }'
  const game = 'query ($id: ID!) { game(id: $id) { id } }'
  const start = 'mutation ($o: GameOptions) { startGame(options: $o) { token } }'
  const share = 'mutation ($t: String!) { shareList(name: $t, text: $t) { skipped { text } } }'

  for (const [body, code, message] of [
    ['{"query":', 'INVALID_REQUEST', /JSON/],
    ['', 'INVALID_REQUEST', /JSON/],
    ['[{"query":"{ me { id } }"}]', 'INVALID_REQUEST', /JSON object/],
    ['{"query":{"kind":"Document","definitions":[]}}', 'INVALID_REQUEST', /as text/],
    ['{"query":"{ me { id } }","__proto__":{}}', 'INVALID_REQUEST', /JSON/],
    [ask('{ me { id \\u0000 } }'), 'INVALID_REQUEST', /Syntax Error/],
    [ask('{ ...A } fragment A on Query { ...A }'), 'INVALID_REQUEST', /within itself/],
    [ask(`{ game(id: ${'['.repeat(2900)}) }`), /LIMIT_EXCEEDED|INVALID_REQUEST/, /depth|Syntax/],
    [ask('mutation { ...A } fragment A on Mutation { ...A }'), 'INVALID_REQUEST', /within itself/],
    [ask('{ ...A }'), 'INVALID_REQUEST', /Unknown fragment/],
    [ask(guess, '{"t":"a\\u0000"}'), 'INVALID_GUESS', /control character/],
    [ask(guess, '{"t":"\\ud800"}'), 'INVALID_GUESS', /broken Unicode/],
    [ask(guess, `{"t":${'['.repeat(99_999)}${']'.repeat(99_999)}}`), 'INVALID_REQUEST', /\$t/],
    [ask(game, '{"id":"\\u0000"}'), 'BAD_USER_INPUT', /NUL/],
    [ask(share, '{"t":"ca\\u0000t"}'), 'BAD_USER_INPUT', /control character/],
    [ask(start, '{"o":{"maxAttempts":1e999}}'), 'INVALID_REQUEST', /Int/],
    [ask(start, '{"o":{"maxAttempts":2147483648}}'), 'INVALID_REQUEST', /32-bit/],
    [ask(`{ myGames(first: ${'9'.repeat(400)}) { nodes { id } } }`), 'INVALID_REQUEST', /32-bit/],
  ]) {
    const headers = { ...bearer, 'content-type': 'application/json' }
    const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body })
    t.match((await response.json()).errors, [{ message, extensions: { code } }], body.slice(0, 90))
  }
  t.equal(await player.game('\ud800'), null)
  t.has(await player.guess('g'), { game: { version: 2 } })
  t.same(logLines, [])
})

t.test(
  'a cost is the fields, times the sizes that the schema states for their lists',
  async (t) => {
    const schema = buildSchema(`
    directive @size(items: Int!) on FIELD_DEFINITION
    directive @cost(times: Int, plus: Int) on FIELD_DEFINITION
    type Query { page(first: Int): [Item] @size(items: 10), read: Item @cost(times: 3, plus: 100) }
    type Item { id: ID, page: Item }`)
    for (const [query, cost, depth] of [
      ['{ page { id } }', 20, 2],
      ['{ page(first: 2) { id } }', 4, 2],
      ['{ page(first: 99) { id } }', 20, 2],
      ['{ page(first: -9) { id } }', 2, 2],
      ['query ($n: Int) { page(first: $n) { again: id } }', 60, 2],
      ['{ read { page { id } } }', 109, 3],
      ['{ ... on Query { ... { page { ...F ...F } } } } fragment F on Item { page { id } }', 70, 3],
      ['{ ...F unknown { id } } fragment F on Query { ...F }', 4, 2],
    ]) {
      const document = parse(query)
      t.same(measurer(schema, document)(document.definitions[0]), { cost, depth }, query)
    }
  },
)

t.test('a full page with every field of a game is within the limits', async (t) => {
  const lists =
    'slots { index character isRevealed } wordList { alphabet keys { letter variants spelledOut } }'
  await t.resolves(player.ask(`{ myGames(first: 100) { nodes { ${GAME} ${lists} } } }`))
})
