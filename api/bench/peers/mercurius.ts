// Mercurius with its compiler on, and its own pub/sub.
import Fastify from 'fastify'
import mercurius, { type IResolvers, type MercuriusContext } from 'mercurius'
import { MemoryGames } from './memory.js'
import { mutationsOn, typeDefs, type Caller } from './schema.js'

const app = Fastify()
const games = new MemoryGames((game) => {
  app.graphql.pubsub.publish({ topic: game.player.id, payload: { gameUpdated: game } })
})

async function subscribe(
  _: unknown,
  { playerId }: { playerId: string },
  { pubsub }: MercuriusContext,
): Promise<AsyncIterable<unknown>> {
  const queue = await pubsub.subscribe(playerId)
  queue.push({ gameUpdated: games.current(playerId) })
  return queue
}

const resolvers: object = {
  Mutation: mutationsOn(games),
  Subscription: { gameUpdated: { subscribe } },
}

await app.register(mercurius, {
  schema: typeDefs,
  resolvers: resolvers as IResolvers,
  context: ({ headers }): Caller => ({ authorization: headers.authorization }),
  subscription: true,
  jit: 1,
})
console.log(await app.listen({ host: '127.0.0.1', port: 0 }))
