import { chownSync, copyFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'
import { cannot } from '../../store/open.js'
import { restore as restoreFile } from '../../store/sqlite/backup.js'
import { startApp } from '../support/app.js'
import { createClass, readClass, showCard } from '../support/classes.js'
import { runCommand, spawnCommand, startServer } from '../support/command.js'
import { newFolder, newSqliteFile } from '../support/folder.js'

const restore = (backup, database) => runCommand(['restore', backup, '--database', database])

/** A server whose backup holds one guess, and whose log holds a second. */
async function backedUp(t) {
  const server = await startServer(t, { lists: { 'words.txt': 'programming' } })
  const player = server.client()
  const { id } = await player.start()
  await player.guess('g')
  const taught = await createClass(player, ['Ada'])
  const backup = join(newFolder(), 'my backup #1 100%.db')
  await runCommand(['backup', backup, '--database', server.database])
  await player.guess('m')
  const boardOn = async ({ client }) => (await client().game(id)).board
  return { server, backup, boardOn, player, taught }
}

const stopped = await backedUp(t)
await stopped.server.stop('SIGTERM')

/** A backup, and a database of the test's own, as a server leaves it when it is stopped. */
function atRest() {
  const folder = newFolder()
  cpSync(dirname(stopped.server.database), folder, { recursive: true })
  return { backup: stopped.backup, database: join(folder, 'games.db') }
}

t.test('a backup replaces a crashed database, which is kept whole', async (t) => {
  const { server, backup, boardOn, player, taught } = await backedUp(t)
  t.match(await restore(backup, server.database), { code: 1, stderr: /stop it first/ })
  await server.stop('SIGKILL')

  const before = readFileSync(backup)
  const { code, stdout } = await restore(backup, server.database)
  t.equal(code, 0)
  t.ok(readFileSync(backup).equals(before))
  await server.start()
  t.equal(await boardOn(server), '---g------g')
  t.same(await readClass(server.client(player.token), taught.id), taught)
  t.equal((await (await showCard(server.url, taught.pupils[0].card)).me()).name, 'Ada')
  const [, database] = /replaced is now (.*)/.exec(stdout)
  t.equal(await boardOn(await startApp(t, { address: database })), '---g--mm--g')

  const elsewhere = join(newFolder(), 'new', 'games.db')
  t.equal((await restore(backup, elsewhere)).stdout, `Restored ${elsewhere} from ${backup}\n`)
  t.equal(await boardOn(await startApp(t, { address: elsewhere })), '---g------g')
})

t.test('a backup copied beside the old log is refused, and the advice works', async (t) => {
  const { server, backup, boardOn } = await backedUp(t)
  await server.stop('SIGKILL')
  copyFileSync(backup, server.database)
  await t.rejects(server.start(), /games\.db-wal is left from .*hangman restore/)
  t.ok(readFileSync(server.database).equals(readFileSync(backup)))

  await restore(backup, server.database)
  await server.start()
  t.equal(await boardOn(server), '---g------g')
})

t.test('what is no sound backup is refused, and nothing changes', async (t) => {
  const { backup, database } = atRest()
  const fileOf = (content) => {
    const file = newSqliteFile()
    writeFileSync(file, content)
    return file
  }
  const bytes = readFileSync(backup)
  const state = () => [readdirSync(dirname(database)), readFileSync(database)]
  const before = state()
  for (const [file, cause] of [
    [newSqliteFile(), /no such file/],
    [newFolder(), /it is a folder/],
    [fileOf(''), /it is empty/],
    [fileOf('cat\n'.repeat(999)), /not a database/],
    [fileOf(bytes.subarray(0, bytes.length / 2)), /malformed/],
    [fileOf(Buffer.from(bytes).fill(7, 8 * 4096, 9 * 4096)), /damaged|malformed/],
  ]) {
    await t.rejects(
      restoreFile(file, database).catch((error) => cannot('restore it', error)),
      cause,
    )
  }
  t.match(await restore(database, database), { code: 1, stderr: /the database itself/ })
  t.same(state(), before)
  t.match(await restore(backup, 'postgres://localhost/db'), { code: 1, stderr: /pg_restore/ })
})

const skip = process.getuid?.() !== 0 && 'Only root can give a file to another user'
t.test('a database that root restores stays its server’s', { skip }, async (t) => {
  const { backup, database } = atRest()
  chownSync(database, 1234, 5678)
  t.equal((await restore(backup, database)).code, 0)
  t.match(statSync(database), { uid: 1234, gid: 5678 })
})

t.test('so does one that root restores after a loss', { skip }, async (t) => {
  const { backup } = stopped
  const home = newFolder()
  chownSync(home, 1234, 5678)
  t.equal((await restore(backup, join(home, 'data', 'games.db'))).code, 0)
  for (const name of ['data', 'data/games.db', 'data/games.db-lock']) {
    t.match(statSync(join(home, name)), { uid: 1234, gid: 5678 }, name)
  }
})

t.test('with no --database, only a default database that exists is replaced', async (t) => {
  const { backup } = stopped
  const env = { HOME: newFolder() }
  const { code, stderr } = await runCommand(['restore', backup], env)
  t.equal(code, 1)
  t.same(readdirSync(env.HOME), [])
  const [, database] = /no database at (.*), the default.*--database/.exec(stderr)
  t.equal((await restore(backup, database)).code, 0)
  t.match(await runCommand(['restore', backup], env), { code: 0, stdout: /replaced is now/ })
})

t.test('Ctrl-C in a backup or a restore changes nothing, and leaves no part behind', async (t) => {
  const { backup, database } = atRest()
  const folder = dirname(database)
  const state = () => [
    readdirSync(folder).filter((name) => !/-(wal|shm)$/.test(name)),
    readFileSync(database),
  ]
  const before = state()
  const interruptTheCopy = `data:text/javascript,process.on('newListener', (name) =>
    name === 'SIGINT' && queueMicrotask(() => process.kill(process.pid, name)))`
  for (const args of [
    ['backup', join(folder, 'new.db')],
    ['restore', backup],
  ]) {
    const env = { HANGMAN_DATABASE: database }
    const { ended } = spawnCommand(args, env, ['--import', interruptTheCopy])
    t.match(await ended, { code: 1, stderr: /interrupted/ })
    t.same(state(), before)
  }
})
