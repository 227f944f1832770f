// The floor for watchers: ws sends what is posted to every socket, as one buffer.
import Fastify from 'fastify'
import { WebSocketServer } from 'ws'

const app = Fastify()
const sockets = new WebSocketServer({ server: app.server })

// An empty event is answer enough for a client that connects or subscribes.
sockets.on('connection', (socket) =>
  socket.on('message', () => socket.send('{"payload":{"data":{}}}')),
)

app.post<{ Body: { query: string } }>('/graphql', ({ body }) => {
  const event = Buffer.from(body.query)
  for (const socket of sockets.clients) socket.send(event, { binary: false })
  return {}
})
console.log(await app.listen({ host: '127.0.0.1', port: 0 }))
