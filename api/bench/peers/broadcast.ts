// The floor for watchers: ws sends one buffer to them all, with no GraphQL and no database.
import { randomUUID } from 'node:crypto'
import Fastify from 'fastify'
import { WebSocketServer, type WebSocket } from 'ws'
import type { GameView } from '../../rules/view.js'
import type { Game } from '../tools/bot.js'
import { MemoryGames, type GuessArguments } from './memory.js'

type Message =
  { type: 'connection_init' } | { type: 'subscribe'; payload: { variables: { playerId: string } } }

function select(game: GameView): Game {
  const { id, version, status, board, message, attemptsLeft, word, guesses } = game
  const player = { id: game.player.id, totalScore: game.player.totalScore }
  return { id, version, status, board, message, attemptsLeft, word, guesses, player }
}

function send(sockets: readonly WebSocket[], game: GameView): void {
  const payload = { data: { gameUpdated: select(game) } }
  const event = Buffer.from(JSON.stringify({ type: 'next', id: randomUUID(), payload }))
  for (const socket of sockets) socket.send(event, { binary: false })
}

const watchers = new Map<string, WebSocket[]>()
const games = new MemoryGames((game) => {
  const sockets = watchers.get(game.player.id)
  if (sockets) send(sockets, game)
})
const app = Fastify()

app.post<{ Body: { variables?: GuessArguments } }>('/graphql', ({ headers, body }) => {
  if (body.variables?.text) {
    const { outcome, game } = games.guess(headers.authorization, body.variables)
    return { data: { guess: { outcome, game: select(game) } } }
  }
  const { token, game } = games.start(headers.authorization)
  return { data: { startGame: { token, game: select(game) } } }
})

new WebSocketServer({ server: app.server }).on('connection', (socket) => {
  socket.on('message', (text: Buffer) => {
    const message = JSON.parse(String(text)) as Message
    if (message.type === 'connection_init') {
      socket.send('{"type":"connection_ack"}')
      return
    }
    const { playerId } = message.payload.variables
    watchers.set(playerId, [...(watchers.get(playerId) ?? []), socket])
    send([socket], games.current(playerId))
  })
})
console.log(await app.listen({ host: '127.0.0.1', port: 0 }))
