// What stands between a browser and the server: a way to a name that is not localhost, and nginx.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import type { Test } from 'tap'
import { newFolder } from '../../../api/test/support/folder.js'
import { until } from '../../../api/test/support/until.js'
import { OTHER_HOST } from '../support/browser.js'

export const NGINX = '/usr/sbin/nginx'

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export function isListening(port: number) {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy())
}

/** A proxy that leads `OTHER_HOST` to this computer, and nothing else anywhere. Every engine takes one. */
export async function startNameProxy(t: Test) {
  const ignore = () => undefined
  const proxy = createServer((incoming, outgoing) => {
    const { hostname, port, pathname, search } = new URL(incoming.url, 'http://none')
    if (hostname !== OTHER_HOST) return void outgoing.destroy()
    const { method, headers } = incoming
    const target = { host: '127.0.0.1', port, path: pathname + search, method, headers }
    const onward = request(target, (reply) =>
      pipeline(reply, outgoing.writeHead(reply.statusCode, reply.headers), ignore),
    )
    incoming.pipe(onward).on('error', () => outgoing.destroy())
  })
  proxy.on('connect', ({ url }, socket) => {
    const [hostname, port] = url.split(':')
    if (hostname !== OTHER_HOST) return void socket.destroy()
    const onward = connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    pipeline(socket, onward, socket, ignore)
  })
  // The others ask for a tunnel, but WebKit sends a plain WebSocket's request to the proxy itself.
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const { hostname, port, pathname } = new URL(url, `http://${headers.host}`)
    if (hostname !== OTHER_HOST) return void socket.destroy()
    const onward = connect(Number(port), '127.0.0.1')
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    onward.write(`GET ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n`)
    pipeline(socket, onward, socket, ignore)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => proxy.close().closeAllConnections())
  return `127.0.0.1:${(proxy.address() as AddressInfo).port}`
}

/** nginx with a new certificate, and the block from the manual. */
export async function startNginx(t: Test, port: number, serverPort: string) {
  const manual = readFileSync(new URL('../../../docs/running.md', import.meta.url), 'utf8')
  const [, block] = /```nginx\n(.*?)```/s.exec(manual)
  const cwd = newFolder()
  const certify = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=${OTHER_HOST}`
  execFileSync('openssl', certify.split(' '), { cwd, stdio: 'pipe' })
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ssl http2;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        ${block.replace(':3000', `:${serverPort}`)}
      }
    }`,
  )
  const nginx = spawn(NGINX, ['-p', cwd, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'ignore',
  })
  const ended = once(nginx, 'exit')
  const stop = () => (nginx.kill('SIGKILL'), ended)
  t.teardown(stop)
  await until(async () => nginx.exitCode !== null || (await isListening(port)))
  if (nginx.exitCode !== null) throw new Error(readFileSync(join(cwd, 'error.log'), 'utf8'))
  return { stop }
}
