import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { type AddressInfo, connect, createServer } from 'node:net'
import { join } from 'node:path'
import type { Test } from 'tap'
import { newFolder } from './folder.js'
import { needs } from './needs.js'
import { until } from './until.js'

const NGINX = '/usr/sbin/nginx'

export const needsNginx = () => needs(existsSync(NGINX), 'Install nginx to run this test')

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

/** One worker of nginx with a new certificate, set up as in the manual unless `location` is given. */
export async function startNginx(t: Test, port: number, serverPort: string, location?: string) {
  const manual = readFileSync(new URL('../../../docs/running.md', import.meta.url), 'utf8')
  const [block, top] = [...manual.matchAll(/```nginx\n(.*?)```/gs)].map(([, text]) => text)
  const cwd = newFolder()
  const certify = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'
  const files = ['-keyout', 'key.pem', '-out', 'cert.pem']
  execFileSync('openssl', [...certify.split(' '), ...files], { cwd, stdio: 'pipe' })
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid;
    ${top}
    http {
      access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ssl http2;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        ${(location ?? block).replace(':3000', `:${serverPort}`)}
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
