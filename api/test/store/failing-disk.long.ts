import { execFileSync } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Libsql from 'libsql'
import t from 'tap'
import { startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'
import { needs, needsPrograms } from '../support/needs.js'

const withShim =
  process.platform === 'linux' ? needsPrograms('cc') : needs(false, 'Run this test on Linux')

async function startOnFailingDisk(t) {
  const folder = newFolder()
  const shim = join(folder, 'failing-disk.so')
  execFileSync('cc', ['-shared', '-fPIC', '-o', shim, 'api/test/support/failing-disk.c', '-ldl'])
  const env = { LD_PRELOAD: shim, FAILING_DISK: folder }
  const server = await startServer(t, { env, lists: { 'words.txt': 'programming' } })

  /** Runs an action while calls of one kind fail, after some that work. Says whether any failed. */
  async function failing(kind: string, { after = 0, times = 1 }, action) {
    const plan = join(folder, kind)
    writeFileSync(plan, 'x'.repeat(times) + '.'.repeat(after))
    const outcome = await action().catch((error) => error)
    const hasFailed = readFileSync(plan).length < times
    writeFileSync(plan, '')
    return { outcome, hasFailed }
  }

  async function playerNamed(name: string) {
    const client = server.client()
    await client.signUp(name)
    return Object.assign(client, { name, gameId: (await client.start()).id })
  }
  return { server, failing, playerNamed }
}

const rename = async (client, name: string) =>
  (await client.ask(`mutation { renamePlayer(name: "${name}") { player { name } } }`)).renamePlayer
    .player.name

t.test("whichever read fails, nobody gets another's row", withShim, async (t) => {
  const { server, failing, playerNamed } = await startOnFailingDisk(t)
  // Enough for each table and index to have several pages.
  const players = await Promise.all(Array.from({ length: 150 }, (_, n) => playerNamed(`P${n}`)))
  await server.stop('SIGTERM')
  await server.start()

  let failures = 0
  const wrong = []
  for (const [index, victim] of players.slice(0, 75).entries()) {
    // A failure empties the caches, so that the next guess has to read.
    await failing('write', {}, () => rename(victim, 'Lost'))
    const plan = { after: index % 7, times: index % 2 === 0 ? 1 : 100 }
    const { outcome, hasFailed } = await failing('read', plan, () => victim.guess('g'))
    if (hasFailed) failures++
    const isRight = hasFailed ? outcome.code === 'UNAVAILABLE' : outcome.game?.id === victim.gameId
    if (!isRight) wrong.push([victim.name, outcome])

    for (const player of [players[75 + index], victim]) {
      const { game } = await player.guess('m')
      const seen = [(await player.me()).name, game.player.name, game.id]
      if (`${seen}` !== `${[player.name, player.name, player.gameId]}`) wrong.push(seen)
    }
  }
  t.same(wrong, [])
  t.ok(failures > 50, `${failures} reads failed`)
})

for (const kind of ['write', 'sync']) {
  t.test(`whichever ${kind} fails, what is answered is what is stored`, withShim, async (t) => {
    const { server, failing, playerNamed } = await startOnFailingDisk(t)
    const expected = []
    for (let after = 0; ; after++) {
      const [ann, bob] = [await playerNamed('Ann'), await playerNamed('Bob')]
      await ann.guess('g', ann.gameId)
      const { outcome, hasFailed } = await failing(kind, { after, times: 100 }, () =>
        ann.guess('programming', ann.gameId),
      )
      if (!hasFailed) break
      t.equal(outcome.code, 'UNAVAILABLE')
      t.equal(await rename(bob, 'Robert'), 'Robert')
      const { game } = await ann.guess('m', ann.gameId)
      t.has(game, { board: '---g--mm--g', version: 3, player: { name: 'Ann', totalScore: 0 } })
      expected.push(game)
    }
    t.ok(expected.length > 0)
    t.equal((await fetch(`${server.url}/healthz`)).status, 200)

    await server.stop('SIGKILL')
    await server.start()
    for (const game of expected) t.same(await server.client().game(game.id), game)
    const check = new Libsql(server.database).prepare('PRAGMA integrity_check').all()
    t.same(check, [{ integrity_check: 'ok' }])
  })
}

t.test('an old file that cannot be rewritten is served, with a warning', withShim, async (t) => {
  const { server, failing } = await startOnFailingDisk(t)
  await server.stop('SIGTERM')
  copyFileSync('api/test/releases/1.0/games.db', server.database)
  await failing('write', { after: 10 }, () => server.start())
  t.ok(await server.client().start())
  t.match(server.output(), /not yet erased \(disk I\/O error\)/)
})
