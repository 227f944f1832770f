// Apollo Server as its guide sets it up, with the product's rules and words and a Map for a database.
import assert from 'node:assert/strict'
import { randomInt, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { ApolloServer } from '@apollo/server'
import { startStandaloneServer } from '@apollo/server/standalone'
import { pick } from '../../rules/chance.js'
import * as rules from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import { parseGuess } from '../../rules/parsed-guess.js'
import { countGame, NO_STATS, totalScore } from '../../rules/player.js'
import { viewGame, type GameView, type Snapshot } from '../../rules/view.js'
import { Catalogue } from '../../words/catalogue.js'

/** A player's token is their id. */
type Caller = { token: string | undefined }

const { label, words } = new Catalogue([]).defaultList
const TERMS = { kind: 'ORDINARY', list: label, mode: 'CLASSIC', maxAttempts: 10 } as const
const UNSET = { category: null, difficulty: null, date: null, position: null }
const NEWCOMER = { name: null, stats: NO_STATS, currentGameId: null, idleSince: null }

/** Only each player's latest game is kept, so that a growing heap does not slow this server. */
const latest = new Map<string, Snapshot>()

function keep(snapshot: Snapshot): GameView {
  latest.set(snapshot.player.id, snapshot)
  return viewGame(snapshot)
}

function startGame(_: unknown, __: unknown, { token }: Caller): object {
  const player = latest.get(token ?? '')?.player ?? { id: randomUUID(), ...NEWCOMER }
  const origin = { id: randomUUID(), playerId: player.id, startedAt: new Date().toISOString() }
  const game = rules.newGame({ ...origin, ...TERMS, ...UNSET }, pick(words, randomInt).entry)
  return { game: keep({ game, player }), token: token ? null : player.id }
}

function guess(_: unknown, args: { gameId: string; text: string }, { token }: Caller): object {
  const before = latest.get(token ?? '')
  assert(before?.game.id === args.gameId)
  let { player } = before
  let game = rules.guess(before.game, parseGuess(args.text, languageOf(label.language)))
  if (game.status !== 'IN_PROGRESS') {
    player = { ...player, stats: countGame(player.stats, game) }
    game = {
      ...game,
      ending: { at: new Date().toISOString(), totalScore: totalScore(player.stats) },
    }
  }
  return { outcome: game.guesses.at(-1)?.isHit ? 'HIT' : 'MISS', game: keep({ game, player }) }
}

const typeDefs = readFileSync(new URL(import.meta.resolve('#schema')), 'utf8')
const server = new ApolloServer<Caller>({ typeDefs, resolvers: { Mutation: { startGame, guess } } })
const { url } = await startStandaloneServer(server, {
  listen: { host: '127.0.0.1', port: 0 },
  context: ({ req }) =>
    Promise.resolve({ token: req.headers.authorization?.slice('Bearer '.length) }),
})
console.log(url)
