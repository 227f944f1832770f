import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { auditServer } from 'graphql-http'
import t from 'tap'
import { USES_BEFORE_COMPILING } from '../../graphql/compiling.js'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'

const { url, app, client } = await startApp(t)
const START = 'mutation { startGame { token } }'

t.test("every one of graphql-http's audits passes", async (t) => {
  const results = await auditServer({ url: `${url}/graphql` })
  t.equal(results.length, 61)
  for (const { name, status, reason } of results) t.equal(status, 'ok', `${name} ${reason ?? ''}`)
})

t.test('only a POST of JSON runs a mutation', async (t) => {
  const player = client()
  const { id } = await player.start()
  const query = 'mutation { giveUp { game { id } } }'
  const authorization = `Bearer ${player.token}`

  for (const [method, type, payload, status] of [
    ['GET', undefined, undefined, 405],
    ['HEAD', undefined, undefined, 200],
    ['POST', 'text/plain', JSON.stringify({ query }), 415],
    ['POST', 'application/x-www-form-urlencoded', `query=${query}`, 415],
  ]) {
    const headers = { authorization, ...(type && { 'content-type': type }) }
    const reply = await app.inject({ method, url: '/graphql', query: { query }, headers, payload })
    t.equal(reply.statusCode, status, `${method} ${type ?? ''}`)
  }
  t.match(await player.game(id), { status: 'IN_PROGRESS' })
})

t.test('a GET may have empty variables, but not two sets', async (t) => {
  const get = async (rest) => (await fetch(`${url}/graphql?query={me{id}}&${rest}`)).json()
  for (const rest of ['variables=', 'variables=null', 'extensions=', 'extensions=null']) {
    t.same(await get(rest), { data: { me: null } }, rest)
  }
  t.match((await get('variables={}&variables={}')).errors, [{ message: /only once/ }])
})

t.test('a subscription sent by POST is told where to go', async (t) => {
  const { errors } = await post(url, 'subscription { gameUpdated { id } }')
  t.match(errors, [{ message: /\/graphql\/stream/, extensions: { code: 'INVALID_REQUEST' } }])
})

t.test('a request that offers to upgrade to HTTP/2 is answered', async (t) => {
  const headers = { 'content-type': 'application/json', connection: 'Upgrade', upgrade: 'h2c' }
  const sent = request(`${url}/graphql`, { method: 'POST', headers })
  const [response] = await once(sent.end(JSON.stringify({ query: START })), 'response')
  t.match(await json(response), { data: { startGame: { token: /^hm_/ } } })
})

t.test('the event stream answers a plain GET, as an EventSource sends it', async (t) => {
  const player = client()
  const { id } = await player.start()
  const query = `subscription { gameUpdated(gameId: "${id}") { status } }`
  const response = await fetch(`${url}/graphql/stream?${new URLSearchParams({ query })}`)
  await player.giveUp()

  t.match(response.headers.get('content-type'), 'text/event-stream')
  t.match(await response.text(), /"LOST"}}}\n\nevent: complete\ndata:\n\n$/)
})

t.test('an unexpected error is logged, and shown without detail', async (t) => {
  const { url, database, logLines } = await startApp(t)
  await database.transaction((sql) => sql.run('ALTER TABLE games RENAME TO lost', []))
  for (let use = 0; use < USES_BEFORE_COMPILING + 2; use++) {
    const { errors } = await post(url, START)
    t.match(errors, [{ message: /^Something went wrong/, extensions: { code: 'INTERNAL' } }])
    t.notMatch(JSON.stringify(errors), /table/)
  }
  t.match(logLines.join(), /no such table/)
})
