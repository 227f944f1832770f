import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { pipeline } from 'node:stream'
import type { Test } from 'tap'
import { OTHER_HOST } from '../support/browser.js'

/** A name of its own, since cookies take no notice of ports. */
export const SECURE_HOST = `secure.${OTHER_HOST}`
const HOSTS = [OTHER_HOST, SECURE_HOST]

/** A proxy that leads `HOSTS` to this computer, and nothing else anywhere. Every engine takes one. */
export async function startNameProxy(t: Test) {
  const ignore = () => undefined
  const proxy = createServer((incoming, outgoing) => {
    const { hostname, port, pathname, search } = new URL(incoming.url, 'http://none')
    if (!HOSTS.includes(hostname)) return void outgoing.destroy()
    const { method, headers } = incoming
    const target = { host: '127.0.0.1', port, path: pathname + search, method, headers }
    const onward = request(target, (reply) =>
      pipeline(reply, outgoing.writeHead(reply.statusCode, reply.headers), ignore),
    )
    incoming.pipe(onward).on('error', () => outgoing.destroy())
  })
  proxy.on('connect', ({ url }, socket) => {
    const [hostname, port] = url.split(':')
    if (!HOSTS.includes(hostname)) return void socket.destroy()
    const onward = connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    pipeline(socket, onward, socket, ignore)
  })
  // The others ask for a tunnel, but WebKit sends a plain WebSocket's request to the proxy itself.
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const { hostname, port, pathname } = new URL(url, `http://${headers.host}`)
    if (!HOSTS.includes(hostname)) return void socket.destroy()
    const onward = connect(Number(port), '127.0.0.1')
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    onward.write(`GET ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n`)
    pipeline(socket, onward, socket, ignore)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => proxy.close().closeAllConnections())
  return `127.0.0.1:${(proxy.address() as AddressInfo).port}`
}
