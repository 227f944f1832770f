import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, chownSync, statSync, writeFileSync } from 'node:fs'
import { connect as connectTcp, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import t from 'tap'
import { openDatabase } from '../../store/open.js'
import { startApp } from '../support/app.js'
import { ownCluster, withPostgres } from '../support/databases.js'
import { needs } from '../support/needs.js'
import { freePort } from '../support/nginx.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const pgBouncer = ['pgbouncer', '/usr/sbin/pgbouncer'].find(
  (program) => spawnSync(program, ['--version']).status === 0,
)
const withPgBouncer = needs(pgBouncer !== undefined, 'Install pgbouncer to run this test')
const withOpenssl = needs(spawnSync('openssl', ['version']).status === 0, 'Install openssl')

/** Starts PgBouncer before a new database, with nothing set but where things are. */
async function startPgBouncer(t) {
  const { folder, newDatabase } = await ownCluster()
  const name = new URL(await newDatabase()).pathname.slice(1)
  const port = await freePort()
  writeFileSync(join(folder, 'users'), '"hangman" "secret"')
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=${folder}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\nauth_file = users\n`,
  )
  const { uid, gid } = statSync(folder)
  const child = spawn(pgBouncer, ['pgbouncer.ini'], { cwd: folder, uid, gid })
  t.teardown(() => child.kill('SIGKILL'))
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  await until(() => log.includes('process up') || child.exitCode !== null)
  async function setMode(mode: string) {
    appendFileSync(join(folder, 'pgbouncer.ini'), `pool_mode = ${mode}\n`)
    log = ''
    child.kill('SIGHUP')
    await until(() => log.includes('re-reading config'))
  }
  return { address: `postgres://hangman:secret@127.0.0.1:${port}/${name}`, setMode }
}

t.test(
  'it plays behind a default PgBouncer',
  { skip: withPostgres.skip || withPgBouncer.skip },
  async (t) => {
    const { address } = await startPgBouncer(t)
    const { url, client, database } = await startApp(t, { address })
    const player = client()
    const watcher = connect(t, url)({ gameId: (await player.start()).id })
    await watcher.received(1)
    await player.guess('g')
    t.equal((await watcher.received(2))[1].board, '---g------g')
    t.same(await database.one('SHOW statement_timeout', []), { statement_timeout: '5s' })
    await t.rejects(openDatabase(address.replace('secret', 'wrong')), /authentication failed/)
  },
)

t.test(
  'a pooler in transaction mode is noticed',
  { skip: withPostgres.skip || withPgBouncer.skip },
  async (t) => {
    const { address, setMode } = await startPgBouncer(t)
    const { url, database } = await startApp(t, { address })
    const health = async () => (await fetch(`${url}/healthz`)).status
    t.equal(await health(), 200)

    await setMode('transaction')
    // Its next statement ends the listening connection's session.
    await database.caughtUp()
    await t.rejects(database.checkHearing(), /notifications do not arrive/, 'while it runs')
    t.equal(await health(), 503)
    await t.rejects(openDatabase(address), /do not arrive.*session mode/, 'and at the start')

    await setMode('session')
    await until(() =>
      database.checkHearing().then(
        () => true,
        () => false,
      ),
    )
  },
)

t.test(
  'sslmode means what it does in psql',
  { skip: withPostgres.skip || withOpenssl.skip },
  async (t) => {
    const cluster = await ownCluster()
    const { folder } = cluster
    const onSocket = await cluster.newDatabase()
    const { uid, gid } = statSync(folder)
    const port = await freePort()
    const [own, other] = ['server', 'other'].map((name) => {
      const file = join(folder, 'data', name)
      const request =
        'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'
      const files = ['-keyout', `${file}.key`, '-out', `${file}.crt`]
      execFileSync('openssl', [...request.split(' '), ...files], { stdio: 'pipe' })
      chownSync(`${file}.key`, uid, gid)
      return `sslrootcert=${file}.crt`
    })

    async function restart(ssl: string, connections: string) {
      await cluster.stop()
      writeFileSync(
        join(folder, 'data', 'pg_hba.conf'),
        `local all all trust\n${connections} all all all trust`,
      )
      await cluster.start(`-h 127.0.0.1 -p ${port} -c ssl=${ssl}`)
    }

    async function outcomeOf(address: string) {
      const database = await openDatabase(address).catch((error) => error)
      if (database instanceof Error) return database.message
      const { ssl } = await database.one(
        'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()',
        [],
      )
      await database.close()
      return ssl ? 'encrypted' : 'plain'
    }

    async function expect(cases) {
      for (const [query, outcome, host = 'localhost'] of cases) {
        const address = `postgres://hangman@${host}:${port}${new URL(onSocket).pathname}?${query}`
        t.match(await outcomeOf(address), outcome, `${host} ${query}`)
      }
    }

    await restart('on', 'host')
    await expect([
      ['', /^encrypted$/],
      ['sslmode=disable', /^plain$/],
      ['sslmode=allow', /^plain$/],
      ['sslmode=prefer', /^encrypted$/],
      ['sslmode=require', /^encrypted$/],
      ['sslmode=no-verify', /^encrypted$/],
      [`sslmode=require&${other}`, /self.signed/],
      [`sslmode=verify-ca&${own}`, /^encrypted$/, '127.0.0.1'],
      [`sslmode=verify-ca&${other}`, /self.signed/],
      ['sslmode=verify-ca', /self.signed/],
      [`sslmode=verify-full&${own}`, /^encrypted$/],
      [`sslmode=verify-full&${own}`, /does not match/, '127.0.0.1'],
      ['sslmode=verify-full', /self.signed/],
      ['sslrootcert=system', /self.signed/],
      ['ssl=true', /self.signed/],
      ['sslmode=required', /sslmode is "required"; give one of/],
      [`sslmode=require&host=${folder}`, /^plain$/],
    ])
    process.env.PGSSLMODE = 'disable'
    await expect([['', /^plain$/]])
    delete process.env.PGSSLMODE

    let connections = 0
    const dropsTheFirst = createServer((socket) => {
      if (connections++ === 0) socket.destroy()
      else pipeline(socket, connectTcp(port, '127.0.0.1'), socket, () => undefined)
    }).listen(0, '127.0.0.1')
    t.teardown(() => dropsTheFirst.close())
    await once(dropsTheFirst, 'listening')
    const flaky = `postgres://hangman@127.0.0.1:${dropsTheFirst.address().port}${new URL(onSocket).pathname}`
    t.match(await outcomeOf(flaky), /^Cannot use/, 'a dropped connection is no refusal of TLS')
    t.equal(await outcomeOf(flaky), 'encrypted')

    await restart('on', 'hostnossl')
    await expect([['', /^plain$/]])

    await restart('on', 'hostssl')
    await expect([
      ['sslmode=allow', /^encrypted$/],
      ['sslmode=disable', /no encryption/],
    ])

    await restart('off', 'host')
    await expect([
      ['', /^plain$/],
      ['sslmode=prefer', /^plain$/],
      ['sslmode=require', /does not support SSL/],
    ])
  },
)
