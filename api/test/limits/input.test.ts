import assert from 'node:assert/strict'
import fc from 'fast-check'
import { getNamedType, isInputObjectType, isLeafType, isListType, isNonNullType } from 'graphql'
import t from 'tap'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { loadSchema } from '../../graphql/schema.js'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { connect, PROTOCOLS } from '../support/subscribers.js'
import { times } from '../support/times.js'

const { url, client, logLines } = await startApp(t, { rateLimit: 0 })
const schema = await loadSchema()
const MARKS = 'a' + '\u0301\u0316'.repeat(50_000)
const START = 'mutation ($o: GameOptions) { startGame(options: $o) { token } }'

/** An operation for each field at the top of the schema, with a variable for each argument. */
const OPERATIONS = [schema.getQueryType(), schema.getMutationType()].flatMap((root) =>
  Object.values(root.getFields())
    .filter(({ args }) => args.length > 0)
    .map(({ name, args, type }) => {
      const declared = args.map((arg) => `$${arg.name}: ${arg.type}`)
      const given = args.map((arg) => `${arg.name}: $${arg.name}`)
      const selection = isLeafType(getNamedType(type)) ? '' : '{ __typename }'
      const query = `${root.name.toLowerCase()} (${declared}) { ${name}(${given}) ${selection} }`
      return { name, args, query }
    }),
)

/** Values of an input type, with this arbitrary wherever there is text. */
function valuesOf(type, text) {
  if (!isNonNullType(type)) return fc.option(presentValuesOf(type, text), { freq: 2 })
  return presentValuesOf(type.ofType, text)
}

function presentValuesOf(type, text) {
  if (isListType(type)) return fc.array(valuesOf(type.ofType, text), { maxLength: 3 })
  if (isInputObjectType(type)) return recordOf(Object.values(type.getFields()), text)
  if (type.getValues) return fc.constantFrom(...type.getValues().map(({ name }) => name))
  const integer = fc.oneof(fc.integer(), fc.integer({ min: -1, max: 30 }))
  return { Int: integer, Boolean: fc.boolean(), Date: fc.constant('2026-01-01') }[type.name] ?? text
}

const recordOf = (fields, text) =>
  fc.record(Object.fromEntries(fields.map(({ name, type }) => [name, valuesOf(type, text)])))

async function sendGenerated(text, numRuns: number) {
  for (const { args, query } of OPERATIONS) {
    const player = client()
    await player.start()
    const headers = { authorization: `Bearer ${player.token}` }
    const isAnswered = fc.asyncProperty(recordOf(args, text), async (variables) => {
      const { status, errors = [] } = await post(url, query, variables, headers)
      assert(status < 500 && errors.every(({ extensions }) => extensions.code !== 'INTERNAL'))
    })
    await fc.assert(isAnswered, { numRuns })
  }
}

t.test('no argument in the schema gets a long text normalised', async (t) => {
  const normalised = t.capture(String.prototype, 'normalize', String.prototype.normalize)
  await sendGenerated(fc.constantFrom(MARKS, 'en', 'owl'), 8)
  const longest = Math.max(...normalised().map(({ receiver }) => receiver.length))
  t.ok(longest > 0 && longest <= TRANSPORT_LIMITS.textLength, `${longest} characters`)
})

t.test('generated arguments are answered or refused, and nothing is logged', async (t) => {
  const odd = fc.constantFrom('', ' ', '\0', '\ud800', '__proto__', 'builtin', 'en', '"', 'a,b\nc')
  await sendGenerated(fc.oneof(odd, fc.string({ unit: 'binary' }), fc.string()), 25)
  t.same(logLines, [])
})

t.test('a long text is refused by its name, on every transport', async (t) => {
  const refusal = { code: 'LIMIT_EXCEEDED', reason: 'TEXT_TOO_LONG', values: { name: 'name' } }
  await t.rejects(client().signUp(MARKS), refusal)
  for (const protocol of PROTOCOLS) {
    const watcher = connect(t, url, protocol)({ gameId: 'x'.repeat(1001) })
    t.match(await watcher.refusal(), { code: 'LIMIT_EXCEEDED', message: /"gameId"/ }, protocol)
  }

  const player = client()
  await player.start()
  await t.rejects(player.guess(MARKS), { code: 'INVALID_GUESS' })
})

t.test('variables are bounded before they are coerced', async (t) => {
  const keys = Object.fromEntries(times(80_000, (n) => [`k${n}`, 1]))
  for (const [o, reason, message] of [
    [keys, 'INVALID_DOCUMENT', /"\$o" has more keys/],
    [{ category: times(30_000, () => 1) }, 'TOO_MANY_VALUES', /25000 values/],
    [{ colour: 'x'.repeat(500_000) }, 'TEXT_TOO_LONG', /1000 characters/],
    [{ ['x'.repeat(500_000)]: 1 }, 'TEXT_TOO_LONG', /1000 characters/],
  ]) {
    t.match((await post(url, START, { o })).errors, [{ message, extensions: { reason } }])
  }
})
