import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import t from 'tap'
import { runCommand, startServer } from '../support/command.js'
import { newPostgresDatabase, withPostgres } from '../support/databases.js'
import { newFolder, newSqliteFile } from '../support/folder.js'
import { needs, needsPrograms } from '../support/needs.js'
import { until } from '../support/until.js'

// With this, libsql looks for a binary of its developer's own making, and finds none.
const NO_BINARY = { LIBSQL_JS_DEV: '1' }

t.test('where libsql has no binary, only SQLite is refused', async (t) => {
  const words = join(newFolder(), 'words.txt')
  writeFileSync(words, 'cat\ndog\n')
  t.has(await runCommand(['words', words], NO_BINARY), { code: 0 })

  const { url, client, database } = await startServer(t)
  t.has(await runCommand(['play', '--url', url], NO_BINARY, 'e\n'), { code: 0, stderr: '' })
  const player = client()
  const { id } = await player.start()
  await player.giveUp()
  const watched = await runCommand(['watch', `${url}/watch/game/${id}`], NO_BINARY)
  t.has(watched, { code: 0, stderr: '' })

  for (const command of [['serve'], ['backup', newSqliteFile()], ['restore', newSqliteFile()]]) {
    t.match(await runCommand([...command, '--database', database], NO_BINARY), {
      code: 1,
      stderr: /^error: .*SQLite's library does not load on .*PostgreSQL\.\n$/,
    })
  }
})

t.test('and PostgreSQL is served', withPostgres, async (t) => {
  const { client } = await startServer(t, { database: await newPostgresDatabase(), env: NO_BINARY })
  t.ok(await client().start())
})

t.test('running out of file descriptors is logged, once', needsPrograms('prlimit'), async (t) => {
  const { pid, port, output, client } = await startServer(t)
  const limit = readdirSync(`/proc/${pid()}/fd`).length + 10
  execFileSync('prlimit', [`--pid=${pid()}`, `--nofile=${limit}`])
  const sockets = Array.from({ length: 40 }, () => connect(port, '127.0.0.1').on('error', () => {}))
  await until(() => output().includes('Out of file descriptors'))

  for (const socket of sockets) socket.destroy()
  await until(() =>
    client()
      .start()
      .catch(() => false),
  )
  t.equal(output().match(/Out of file descriptors.*ulimit/g).length, 1)
})

const QUEUE_LIMIT = '/proc/sys/net/core/somaxconn'
const hasLongQueues = existsSync(QUEUE_LIMIT) && Number(readFileSync(QUEUE_LIMIT, 'utf8')) >= 1000
const withLongQueues = needs(hasLongQueues, 'Use Linux, with net.core.somaxconn at 1000 or more')

t.test('1,000 connections can wait for a server that is busy', withLongQueues, async (t) => {
  const { pid, port } = await startServer(t)
  process.kill(pid(), 'SIGSTOP')
  const sockets = Array.from({ length: 1000 }, () =>
    connect(port, '127.0.0.1').on('error', () => {}),
  )
  t.teardown(() => sockets.forEach((socket) => socket.destroy()))
  await t.resolves(until(() => sockets.every((socket) => socket.readyState === 'open')))
})
