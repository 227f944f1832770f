// Apollo Server as its guide sets it up.
import { ApolloServer } from '@apollo/server'
import { startStandaloneServer } from '@apollo/server/standalone'
import { MemoryGames } from './memory.js'
import { mutationsOn, typeDefs, type Caller } from './schema.js'

const resolvers = { Mutation: mutationsOn(new MemoryGames()) }

const { url } = await startStandaloneServer(new ApolloServer<Caller>({ typeDefs, resolvers }), {
  listen: { host: '127.0.0.1', port: 0 },
  context: ({ req }) => Promise.resolve({ authorization: req.headers.authorization }),
})
console.log(url)
