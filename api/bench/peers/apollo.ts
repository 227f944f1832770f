// Apollo Server as its guide sets it up.
import { readFileSync } from 'node:fs'
import { ApolloServer } from '@apollo/server'
import { startStandaloneServer } from '@apollo/server/standalone'
import { MemoryGames, type GuessArguments } from './memory.js'

interface Caller {
  readonly authorization: string | undefined
}

const typeDefs = readFileSync(new URL(import.meta.resolve('#schema')), 'utf8')
const games = new MemoryGames()
const resolvers = {
  Mutation: {
    startGame: (_: unknown, __: unknown, caller: Caller) => games.start(caller.authorization),
    guess: (_: unknown, args: GuessArguments, caller: Caller) =>
      games.guess(caller.authorization, args),
  },
}

const { url } = await startStandaloneServer(new ApolloServer<Caller>({ typeDefs, resolvers }), {
  listen: { host: '127.0.0.1', port: 0 },
  context: ({ req }) => Promise.resolve({ authorization: req.headers.authorization }),
})
console.log(url)
