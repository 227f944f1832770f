import { createClient } from 'graphql-ws'
import type { Test } from 'tap'
import { WebSocket } from 'ws'
import { Client } from './client.js'
import { socketUrl } from './subscribers.js'
import { until } from './until.js'

export const STANDING = 'playerId version isRemoved name progress played wins misses hints'
export const CLASS = `id name pupilCount pupils { id name card }
  assignments { wordList { id name size } resultsId dueOn standings { ${STANDING} } }`

/** Arguments as GraphQL literals. */
export const literal = (args: object) =>
  Object.entries(args)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join()

/** Runs a mutation that answers with a class, and gives the class. */
export async function change(teacher: Client, name: string, args: object) {
  const extra = name === 'createClass' ? 'token' : ''
  const data = await teacher.ask(
    `mutation { ${name}(${literal(args)}) { class { ${CLASS} } ${extra} } }`,
  )
  teacher.token ??= data[name].token
  return data[name].class
}

export const createClass = (teacher: Client, pupils: string[], more = {}) =>
  change(teacher, 'createClass', { name: '3b', pupils, ...more })

export const readClass = async (teacher: Client, id: string) =>
  (await teacher.ask(`{ myClass(id: "${id}") { ${CLASS} } }`)).myClass

export const SIGN_IN = 'mutation ($card: String!) { signInPupil(card: $card) { token } }'

export async function showCard(url: string, card: string) {
  return new Client(url, (await new Client(url).ask(SIGN_IN, { card })).signInPupil.token)
}

/** Any subscription, until the test ends. Resolves at its first event or error. */
export async function follow(t: Test, { url, token }: Client, query: string) {
  const socket = createClient({
    url: socketUrl(url),
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
    retryAttempts: 0,
  })
  t.teardown(() => Promise.resolve(socket.dispose()).catch(() => undefined))
  const seen = { events: [], reasons: [] }
  const refuse = (errors) => seen.reasons.push(errors[0]?.extensions?.reason)
  socket.subscribe(
    { query },
    {
      next: ({ data, errors }) =>
        errors ? refuse(errors) : seen.events.push(Object.values(data)[0]),
      error: refuse,
      complete: () => undefined,
    },
  )
  await until(() => seen.events.length + seen.reasons.length > 0)
  return seen
}

export const followClass = (t: Test, teacher: Client, id: string) =>
  follow(
    t,
    teacher,
    `subscription { classUpdated(id: "${id}") {
      class { ${CLASS} } changes { wordListId standing { ${STANDING} } }
    } }`,
  )
