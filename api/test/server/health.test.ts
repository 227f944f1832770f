import { readFileSync, writeFileSync } from 'node:fs'
import Libsql from 'libsql'
import t from 'tap'
import { MOST_PROBES, PROBE_PERIOD_MS } from '../../http/health.js'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'

const TABLES = [
  ...['games', 'players', 'tokens', 'daily_words', 'shared_lists', 'standings', 'tallies'],
  ...['rooms', 'room_players', 'codes', 'wards', 'practice_words', 'daily_results'],
]

const health = async ({ url }) => (await fetch(`${url}/healthz`)).status

t.test('however often it is asked, it writes only a few times in a period', async (t) => {
  let time = Date.now()
  const server = await startApp(t, { now: () => time })
  const fillers = new Set()
  for (const step of [0, PROBE_PERIOD_MS, -10 * PROBE_PERIOD_MS]) {
    time += step
    const before = fillers.size
    for (let call = 0; call < 3 * MOST_PROBES; call++) {
      if ((await health(server)) !== 200) t.fail('unhealthy')
      fillers.add((await server.database.one('SELECT filler FROM health_probe', [])).filler)
    }
    t.equal(fillers.size - before, MOST_PROBES)
  }
})

for (const { name, options, newAddress } of DATABASES) {
  for (const table of TABLES) {
    t.test(`${name} without its table of ${table} is unhealthy`, options, async (t) => {
      const server = await startApp(t, { address: await newAddress() })
      const { database } = server
      const run = (text) => database.transaction((sql) => sql.run(text, []))
      await run(`ALTER TABLE ${table} RENAME TO gone`)
      t.equal(await health(server), 503)
      await run(`ALTER TABLE gone RENAME TO ${table}`)
      t.equal(await health(server), 200)
      t.same(await database.all(`SELECT * FROM ${table}`, []), [], 'and it leaves nothing')
    })
  }
}

t.test('so is a file with damage in any table or index of a game', async (t) => {
  const first = await startApp(t)
  await first.client().start()
  await first.stop()
  const parts = new Libsql(first.address)
    .prepare("SELECT * FROM sqlite_schema WHERE tbl_name IN ('games', 'players', 'tokens')")
    .all()
  t.ok(parts.length > 10)

  for (const { name, rootpage } of parts) {
    const address = newSqliteFile()
    const bytes = readFileSync(first.address).fill(7, (rootpage - 1) * 4096, rootpage * 4096)
    writeFileSync(address, bytes)
    const server = await startApp(t, { address })
    t.equal(await health(server), 503, name)
    t.match(server.logLines.join(''), /malformed.*The health check failed/)
    await server.stop()
  }
})
