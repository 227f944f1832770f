import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import t from 'tap'
import { runRecover, runRemove } from '../../cli/run-operator.js'
import { createClass, readClass, showCard } from '../support/classes.js'
import { runCommand, startServer } from '../support/command.js'
import { DATABASES } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { openRoom, WATCH_ROOM } from '../support/rooms.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const SITE = 'https://hangman.example'
const lists = { 'words.txt': 'programming' }
const remove = ({ database }, ...args) => runCommand(['remove', ...args, '--database', database])

/** What a command prints when it is run in this process, which costs a second less. */
async function printedBy(run, link: string, options: object) {
  const { log, error } = console
  const printed = { stdout: '', stderr: '' }
  console.log = (line) => (printed.stdout += `${line}\n`)
  console.error = (line) => (printed.stderr += `${line}\n`)
  await run(link, options).finally(() => Object.assign(console, { log, error }))
  return printed
}

const removeHere = ({ database }, link: string, dryRun = false) =>
  printedBy(runRemove, link, { database, dryRun })

/** A player with a game, a list and a room. The guesses put them in the server's caches. */
async function troublemaker(server) {
  const client = server.client()
  const id = await client.signUp('Troll')
  const list = await client.share('cat', 'Rude')
  const { createListCode } = await client.ask(
    `mutation { createListCode(id: "${list.id}") { code } }`,
  )
  const room = await openRoom(client)
  const game = await client.start()
  for (const letter of 'gm') await client.guess(letter, game.id)

  async function whatIsLeft() {
    const found = await server.client().ask(`{
      player(id: "${id}") { id } list: wordList(id: "${list.id}") { id } room(id: "${room.id}") { id }
    }`)
    return Object.keys(found).filter((kind) => found[kind])
  }
  return { client, id, game, room, list: { ...list, code: createListCode.code }, whatIsLeft }
}

async function testRemovals(t, database: string) {
  const server = await startServer(t, { lists, database })

  await t.test('a player goes at once from a running server', async (t) => {
    const { client, id, game, list, room, whatIsLeft } = await troublemaker(server)
    const other = await troublemaker(server)
    await other.room.join(client, 'Guest')
    const watch = connect(t, server.url)
    const watchers = [watch({ playerId: id }), watch({ roomId: room.id }, WATCH_ROOM)]
    for (const watcher of watchers) await watcher.received(1)

    t.same(await remove(server, `${SITE}/watch/game/${game.id}`), {
      code: 0,
      stderr: '',
      stdout:
        `Removed the player "Troll" (${id}), with their games and tokens\n` +
        `and their list "Rude" (${list.id})\nand their room ${room.id}\n`,
    })
    await t.rejects(client.guess('p', game.id), { reason: 'UNKNOWN_TOKEN' })
    t.equal(await other.client.game(game.id), null)
    t.same(await whatIsLeft(), [])
    for (const watcher of watchers) t.equal((await watcher.refusal()).code, 'NOT_FOUND')
    t.same((await other.room.read()).members, [])
    t.same(await other.whatIsLeft(), ['player', 'list', 'room'])
    await t.rejects(removeHere(server, id), /gone already/)
  })

  await t.test('a list or a room goes alone', async (t) => {
    const { id, list, room, whatIsLeft } = await troublemaker(server)
    const watch = connect(t, server.url)
    const ofRoom = watch({ roomId: room.id }, WATCH_ROOM)
    await ofRoom.received(1)

    const { stdout } = await removeHere(server, `${SITE}/list/${list.id}`)
    t.equal(stdout, `Removed the list "Rude" (${list.id})\nIts author is the player ${id}\n`)
    t.same(await whatIsLeft(), ['player', 'room'])

    const { code } = room.created
    t.match((await removeHere(server, code)).stdout, `Removed the room "${code}" (${room.id})`)
    t.same(await whatIsLeft(), ['player'])
    t.equal((await ofRoom.refusal()).code, 'NOT_FOUND')
  })

  await t.test('a teacher is let back in, and a class removed', async (t) => {
    const teacher = server.client()
    const { id, pupils } = await createClass(teacher, ['Ada', 'Ben'])
    const list = await teacher.share('cat')
    const ada = await showCard(server.url, pupils[0].card)
    await ada.start()
    const { database } = server
    const recover = (link: string) => printedBy(runRecover, link, { database })
    const digits = pupils[1].card.match(/\d{4}/g)

    for (const { stdout, stderr } of [
      await recover(`${SITE}/list/${list.id}`),
      await runCommand(['recover', ...digits, '--public-url', SITE, '--database', database]),
    ]) {
      const [address, token] = stdout.trim().split('#')
      t.equal(address, `${SITE}/sign-in`)
      t.match(stderr, `and their class "3b" (${id})`)
      t.same((await readClass(server.client(token), id)).pupils, pupils)
    }
    await t.rejects(recover((await teacher.me()).id), /a list or a class/)

    t.match(
      (await removeHere(server, id)).stdout,
      `Removed the class "3b" (${id}), with its pupils (2)`,
    )
    await t.rejects(ada.guess('g'), { reason: 'UNKNOWN_TOKEN' })
    t.same(await teacher.ask('{ myClasses { id } }'), { myClasses: [] })
  })

  await t.test('no server need be running', async (t) => {
    const { id, whatIsLeft } = await troublemaker(server)
    await server.stop('SIGKILL')
    await removeHere(server, id)
    await server.start()
    t.same(await whatIsLeft(), [])
  })
}

for (const { name, options, newAddress } of DATABASES) {
  t.test(`on ${name}`, options, async (t) => testRemovals(t, await newAddress()))
}

t.test('any link or code is understood, and a dry run removes nothing', async (t) => {
  const server = await startServer(t, { lists })
  const { id, game, list, room, whatIsLeft } = await troublemaker(server)
  const { code } = room.created
  for (const [expected, link] of [
    [id, `${SITE}/watch/player/${id}?overlay`],
    [id, `<hangman.example/watch/game/${game.id}/>.`],
    [id, `https://mail.example/?url=${encodeURIComponent(`${SITE}/watch/player/${id}`)}`],
    [list.id, `${SITE}/results/${list.resultsId}`],
    [list.id, list.id.toUpperCase()],
    [list.id, list.code],
    [room.id, `${SITE}/room/${room.id}`],
    [room.id, `${SITE}/room/${room.id}/screen`],
    [room.id, `${SITE}/room/${room.id}/overlay`],
    [room.id, `${SITE}/join/${code}`],
  ]) {
    const { stdout } = await removeHere(server, link, true)
    t.equal(/^Would remove .*?\((.*?)\)/.exec(stdout)?.[1], expected, link)
  }
  const unquoted = await remove(server, code.slice(0, 4), code.slice(4), '--dry-run')
  t.match(unquoted.stdout, `Would remove the room "${code}" (${room.id})`)
  t.match(await remove(server, list.id, room.id), { code: 1, stderr: /one at a time/ })
  await t.rejects(removeHere(server, `${SITE}/daily`), /Give the link/)
  t.same(await whatIsLeft(), ['player', 'list', 'room'])
})

t.test('a server that dies before it answers is done without', async (t) => {
  const server = await startServer(t, { lists })
  const { id, whatIsLeft } = await troublemaker(server)
  const { mode } = statSync(`${server.database}-removals`)
  t.equal(mode & 0o777, 0o700, "only the server's own user can leave it a request")
  const requests = () => readdirSync(`${server.database}-removals`)
  process.kill(server.pid(), 'SIGSTOP')
  const removing = remove(server, id)
  await until(() => requests().length > 0)
  await server.stop('SIGKILL')
  t.equal((await removing).code, 0)
  t.same(requests(), [])
  await server.start()
  t.same(await whatIsLeft(), [])
})

t.test('a database is neither created nor migrated', async (t) => {
  const database = newSqliteFile()
  await t.rejects(removeHere({ database }, '12345678'), /no such file/)
  t.same(readdirSync(dirname(database)), [])

  copyFileSync('api/test/releases/1.0/games.db', database)
  const before = readFileSync(database)
  t.match(await remove({ database }, '12345678'), { code: 1, stderr: /older release/ })
  t.ok(readFileSync(database).equals(before))
})
