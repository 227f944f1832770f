import { once } from 'node:events'
import { request } from 'node:https'
import t from 'tap'
import { WebSocket } from 'ws'
import { startApp } from '../support/app.js'
import { freePort, needsNginx, startNginx } from '../support/nginx.js'
import { times } from '../support/times.js'

const rejectUnauthorized = false

async function behindNginx(t, setup, location?: string) {
  const port = await freePort()
  const origin = `https://127.0.0.1:${port}`
  const { url, logLines } = await startApp(t, setup(origin))
  await startNginx(t, port, new URL(url).port, location)

  async function cookieFor(headers) {
    const sent = request(`${origin}/graphql`, {
      method: 'POST',
      rejectUnauthorized,
      headers: { 'content-type': 'application/json', 'x-client': 'a', origin, ...headers },
    }).end(JSON.stringify({ query: 'mutation { startGame { token } }' }))
    const [reply] = await once(sent, 'response')
    return reply.resume().headers['set-cookie']?.[0]
  }
  function open() {
    const socket = new WebSocket(`${origin}/graphql`, 'graphql-transport-ws', {
      rejectUnauthorized,
    })
    t.teardown(() => socket.terminate())
    socket.on('open', () => socket.send(JSON.stringify({ type: 'connection_init' })))
    return once(socket, 'message').then(() => socket)
  }
  return { cookieFor, open, log: () => logLines.join('') }
}

t.test('one worker of the manual’s nginx holds a school', needsNginx(), async (t) => {
  const site = await behindNginx(t, (publicUrl) => ({ publicUrl, trustProxy: true }))
  const sockets = []
  while (sockets.length < 1000) sockets.push(...(await Promise.all(times(50, site.open))))
  t.match(await site.cookieFor({}), /Secure/)
  t.ok(sockets.every(({ readyState }) => readyState === WebSocket.OPEN))
  t.equal(site.log(), '')
})

t.test('behind a bare proxy_pass, the log says what is missing', needsNginx(), async (t) => {
  const bare = 'location / { proxy_pass http://127.0.0.1:3000; }'
  const site = await behindNginx(t, () => ({ trustProxy: true }), bare)
  const foreign = { origin: 'https://other.example', 'sec-fetch-site': 'same-site' }
  t.notOk(await site.cookieFor(foreign), 'another site gets no cookie')
  t.notMatch(site.log(), 'Host header')

  t.match(await site.cookieFor({ 'sec-fetch-site': 'same-origin' }), /Secure/, 'its own page does')
  await t.rejects(site.open())
  for (const header of ['Host header', 'Upgrade header', 'X-Forwarded-For'])
    t.match(site.log(), header)
})
