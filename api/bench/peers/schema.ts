import { readFileSync } from 'node:fs'
import type { GuessArguments, MemoryGames } from './memory.js'

export interface Caller {
  readonly authorization: string | undefined
}

type Resolver = (parent: unknown, args: GuessArguments, caller: Caller) => object

export const typeDefs = readFileSync(new URL(import.meta.resolve('#schema')), 'utf8')

export function mutationsOn(games: MemoryGames): Record<'startGame' | 'guess', Resolver> {
  return {
    startGame: (_, __, { authorization }) => games.start(authorization),
    guess: (_, args, { authorization }) => games.guess(authorization, args),
  }
}
