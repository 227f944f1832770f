import { execFileSync } from 'node:child_process'
import { renameSync } from 'node:fs'
import t from 'tap'
import { startServer } from '../support/command.js'
import { ownCluster, withPostgres } from '../support/databases.js'
import { needsPrograms } from '../support/needs.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const lists = { 'words.txt': 'programming' }
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status

async function survives(t, server, { breakIt, mendIt }) {
  const player = server.client()
  const { id } = await player.start()
  await player.guess('g')
  const watcher = connect(t, server.url)({ gameId: id })
  await watcher.received(1)
  t.equal(await health(server), 200)

  await breakIt()
  await t.rejects(player.guess('m', id), { code: 'UNAVAILABLE', message: /send it again/ })
  await t.rejects(server.client().start(), { code: 'UNAVAILABLE' })
  for (let n = 0; n < 30; n++) await player.guess('m', id).catch(() => undefined)
  t.equal(await health(server), 503)
  await until(() => server.output().includes('The health check failed'))
  const lines = server.output().match(/The database is unavailable/g).length
  t.ok(lines <= 3, `each cause is logged once, in ${lines} lines`)
  t.equal((await fetch(server.url)).status, 200, 'pages are still served')

  await mendIt()
  await until(async () => (await health(server)) === 200)
  t.has(await player.guess('m', id), { outcome: 'HIT', game: { version: 3 } })
  t.equal((await watcher.received(2))[1].board, '---g--mm--g')

  await server.stop('SIGKILL')
  await server.start()
  t.equal((await player.game(id)).board, '---g--mm--g')
}

t.test('a full disk', needsPrograms('prlimit'), async (t) => {
  const server = await startServer(t, { lists })
  // To SQLite, a cap on the size of its files is a disk with no more room.
  const capFiles = (bytes) =>
    execFileSync('prlimit', [`--pid=${server.pid()}`, `--fsize=${bytes}:`])
  await survives(t, server, {
    breakIt: () => capFiles(0),
    mendIt: () => capFiles('unlimited'),
  })
})

t.test('a SQLite file that is taken away', async (t) => {
  const server = await startServer(t, { lists })
  await survives(t, server, {
    breakIt: () => renameSync(server.database, `${server.database}.moved`),
    mendIt: () => renameSync(`${server.database}.moved`, server.database),
  })
})

t.test('a PostgreSQL that crashes', withPostgres, async (t) => {
  const { newDatabase, stop, start } = await ownCluster()
  const server = await startServer(t, { lists, database: await newDatabase() })
  await survives(t, server, { breakIt: stop, mendIt: start })
})
