import { readFileSync } from 'node:fs'
import t from 'tap'
import { post } from '../support/client.js'
import { runCommand, startServer } from '../support/command.js'
import { DATABASES, ownCluster, withPostgres } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { openRoom } from '../support/rooms.js'
import { connect, PROTOCOLS } from '../support/subscribers.js'
import { until } from '../support/until.js'

const lists = { 'words.txt': 'programming' }

async function startWithMetrics(t, setup = {}) {
  const server = await startServer(t, { lists, flags: ['--metrics-port', '0'], ...setup })
  const [, metricsUrl] = /^Metrics: +(.*)/m.exec(server.output())
  async function scrape() {
    const text = await (await fetch(metricsUrl)).text()
    const samples = [...text.matchAll(/^(\w\S*) (\S+)$/gm)]
    return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]))
  }
  return { ...server, metricsUrl, scrape }
}

for (const { name, options, newAddress } of DATABASES) {
  t.test(`the metrics count what happens, on ${name}`, options, async (t) => {
    const { url, client, scrape } = await startWithMetrics(t, { database: await newAddress() })
    const player = client()
    const { id } = await player.start()
    await openRoom(player)
    for (const protocol of PROTOCOLS) await connect(t, url, protocol)({ gameId: id }).received(1)
    await connect(t, url)({ gameId: 'none' }).refusal()
    await post(url, '{ nonsense }')

    const COMMITS = 'hangman_commit_duration_seconds_count'
    const before = (await scrape())[COMMITS]
    // Enough of them for the document to be compiled.
    for (const letter of 'progamix') await player.guess(letter)
    await t.rejects(player.guess('7'))

    const metrics = await scrape()
    t.has(metrics, {
      'hangman_operations_total{transport="http",type="mutation",field="guess"}': 9,
      'hangman_operations_total{transport="http",type="refused",field=""}': 1,
      'hangman_operations_total{transport="websocket",type="subscription",field="gameUpdated"}': 3,
      'hangman_operations_total{transport="sse",type="subscription",field="gameUpdated"}': 1,
      'hangman_operation_duration_seconds_count{type="mutation",field="guess"}': 9,
      'hangman_errors_total{code="INVALID_GUESS"}': 1,
      'hangman_errors_total{code="INVALID_REQUEST"}': 1,
      'hangman_errors_total{code="NOT_FOUND"}': 1,
      hangman_watchers: 3,
      hangman_rooms: 1,
    })
    t.ok(metrics[COMMITS] >= before + 8)
    t.ok(metrics.hangman_commit_duration_seconds_sum > 0)
    t.ok(metrics['hangman_operation_duration_seconds_sum{type="mutation",field="guess"}'] > 0)

    const manual = readFileSync('docs/running.md', 'utf8')
    const named = manual.match(/(?<=`)(?:hangman|nodejs)_\w+/g) ?? []
    t.ok(named.length > 0)
    for (const metric of named) {
      t.match(Object.keys(metrics).join('\n'), new RegExp(`^${metric}`, 'm'))
    }
  })
}

t.test('names that callers make up add no series', async (t) => {
  const { url, scrape } = await startWithMetrics(t)
  async function seriesAfter(name: string) {
    await post(url, `query ${name} { ...${name} } fragment ${name} on Query { ${name}: me { id } }`)
    await post(url, `{ ${name} }`)
    return Object.keys(await scrape()).filter((series) => series.startsWith('hangman_'))
  }
  t.same(await seriesAfter('First'), await seriesAfter('Second'))
})

t.test('the metrics outlast the database', withPostgres, async (t) => {
  const cluster = await ownCluster()
  const { client, scrape } = await startWithMetrics(t, { database: await cluster.newDatabase() })
  await cluster.stop()
  await t.rejects(client().start())
  const metrics = await scrape()
  t.equal(metrics['hangman_errors_total{code="UNAVAILABLE"}'], 1)
  t.ok(Number.isNaN(metrics.hangman_rooms))
})

t.test('they have an address of their own, and are loaded only when asked for', async (t) => {
  const env = { NODE_DEBUG: 'module' }
  const { url, metricsUrl, output } = await startWithMetrics(t, { env })
  t.match(metricsUrl, /^http:\/\/127\.0\.0\.1:\d+\/metrics$/)
  t.notMatch(await (await fetch(`${url}/metrics`)).text(), 'hangman_watchers')
  t.ok(output().includes('prom-client'))
  t.notOk(/prom-client|Metrics:/.test((await startServer(t, { env })).output()))

  const flags = ['--port', '0', '--database', newSqliteFile()]
  t.match(
    await runCommand(['serve', ...flags], { HANGMAN_METRICS_PORT: new URL(metricsUrl).port }),
    {
      code: 1,
      stderr: /^error: Port \d+ is taken.*--metrics-port\.\n$/,
    },
  )
})

t.test('at info, the log names each operation over every transport', async (t) => {
  const { url, output } = await startServer(t, { lists, flags: ['--log-level', 'info'] })
  await post(
    url,
    'mutation Open($text: String!) { startGame { token game { id } } guess(text: $text) { outcome } }',
    { text: 'hushж' },
  )
  await fetch(`${url}/graphql?query={wordLists{id}}`)
  const { id } = (await post(url, 'mutation { startGame { game { id } } }')).data.startGame.game
  const FOLLOW = `subscription Follow { gameUpdated(gameId: "${id}") { id } }`
  for (const protocol of PROTOCOLS) {
    const watch = connect(t, url, protocol)
    await watch({}, FOLLOW).received(1)
    await watch({}, 'subscription { nonsense }').refusal()
  }

  const expected = [
    {
      transport: 'http',
      type: 'mutation',
      operation: 'Open',
      fields: ['startGame', 'guess'],
      errors: ['INVALID_GUESS'],
      ms: Number,
    },
    { transport: 'http', type: 'query', fields: ['wordLists'] },
    { transport: 'http', type: 'mutation', fields: ['startGame'] },
    ...['websocket', 'websocket', 'sse'].flatMap((transport) => [
      { transport, type: 'subscription', operation: 'Follow', fields: ['gameUpdated'] },
      { transport, errors: ['INVALID_REQUEST'] },
    ]),
  ]
  const logged = () => output().match(/^.*"msg":"Operation"}$/gm) ?? []
  await until(() => logged().length >= expected.length)
  t.match(
    logged().map((line) => JSON.parse(line)),
    expected,
  )
  t.equal(logged().length, expected.length)
  t.notMatch(output(), /hush|hm_/)
})
