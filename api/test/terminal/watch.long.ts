import { once } from 'node:events'
import { createServer } from 'node:http'
import t from 'tap'
import { runCommand, spawnCommand, startServer } from '../support/command.js'
import { openRoom } from '../support/rooms.js'
import { until } from '../support/until.js'

const server = await startServer(t, { lists: { 'words.txt': 'programming' } })

function watch(t, ...args: string[]) {
  const running = spawnCommand(['watch', ...args], { HANGMAN_URL: server.url })
  t.teardown(() => running.child.kill())
  const lines = () => running.printed.stdout.split('\n').slice(0, -1)
  return { ...running, lines: (count: number) => until(() => lines().length >= count && lines()) }
}

t.test('a game is followed to its end, one line of JSON an event', async (t) => {
  const player = server.client()
  const watcher = watch(t, (await player.start()).id, '--json')
  await watcher.lines(1)
  await player.guess('g')
  await player.guess('programming')

  t.has(await watcher.ended, { code: 0, stderr: '' })
  t.same(
    (await watcher.lines(3)).map((line) => JSON.parse(line).board),
    ['-----------', '---g------g', 'programming'],
  )
})

t.test('a daily word that can still be played is hidden until it is asked for', async (t) => {
  const player = (await startServer(t)).client()
  // Tomorrow's, which no midnight can close during the test.
  const date = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10)
  await player.start({ mode: 'DAILY', date })
  const { id, word } = await player.giveUp()
  const printed = async (...flags: string[]) =>
    (await watch(t, id, '--url', player.url, ...flags).ended).stdout

  t.match(await printed(), /^Hangman · Daily word.*\n.*is hidden\. Add --reveal to see it\.\n$/)
  t.match(await printed('--reveal'), word)
  t.equal(JSON.parse(await printed('--json')).word, word)
})

t.test("a link's player is followed from game to game, and across a restart", async (t) => {
  const player = server.client()
  const { printed } = watch(t, `${server.url}/watch/player/${await player.signUp()}`)
  await until(() => printed.stderr.includes('No game yet'))
  await player.start()
  await until(() => printed.stdout.includes('-----------'))

  await server.stop()
  await server.start()
  await player.guess('g')
  await until(() => printed.stdout.includes('---g------g'))
  await player.start({ maxAttempts: 3 })
  await until(() => printed.stdout.includes('3 attempts left'))
  t.match(printed.stdout, /Game over; you lose/)
  t.match(printed.stderr, /Reconnecting.*Connected again/s)
})

t.test("a room's link is followed until it closes, with no line for a vote", async (t) => {
  const room = await openRoom(server.client(), { style: 'VOTE', stepSeconds: 0, rounds: 1 })
  const link = `${server.url}/room/${room.id}`
  const [plain, json] = [watch(t, link), watch(t, `${link}/screen`, '--json')]
  async function seen(step: Promise<unknown>) {
    const result = await step
    const { version } = await room.read()
    await until(() => json.printed.stdout.includes(`"version":${version},`))
    return result
  }
  await Promise.all([plain.lines(2), json.lines(1)])
  const ann = await seen(room.join(server.client(), 'Ann'))
  const bo = await seen(room.join(server.client(), 'Bo'))
  await seen(room.advance())
  await plain.lines(5)
  for (const member of [ann, bo]) await seen(member.guess('g'))
  await plain.lines(7)
  await seen(bo.guess('programming'))
  await seen(ann.guess('r'))
  await plain.lines(11)
  await room.close()

  for (const { ended } of [plain, json]) {
    t.has(await ended, { code: 0, stderr: 'The room has closed.\n' })
  }
  t.same((await plain.lines(11)).slice(1), [
    'In the lobby: 0 joined.',
    'Ann joined.',
    'Bo joined.',
    '-----------  Word 1 of 1. The vote is on.',
    'The vote (2) played "g": +2.',
    '---g------g  Word 1 of 1. The vote is on.',
    'Bo played "programming": +12.',
    'programming  Word 1 of 1. The word was "programming".',
    '1. Bo: 14',
    '2. Ann: 2',
  ])
  t.equal((await json.lines(8)).map((line) => JSON.parse(line)).at(-1).round.word, 'programming')
})

t.test('it ends quietly when its pipe closes', async (t) => {
  const player = server.client()
  const watcher = watch(t, (await player.start()).player.id, '--json')
  await watcher.lines(1)
  watcher.child.stdout.destroy()
  await player.guess('g')
  t.has(await watcher.ended, { code: 0, stderr: '' })
})

t.test('a wrong id, link or server is one line and a failure', async (t) => {
  const stranger = createServer((request, response) => response.end(answer))
  await once(stranger.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${stranger.address().port}`
  async function fails(args: string[], message: RegExp) {
    const { code, stderr } = await runCommand(args)
    t.equal(code, 1)
    t.match(stderr, /^error: \P{Cc}*\n$/u)
    t.match(stderr, message)
  }

  await fails(['watch', 'unknown', '--url', server.url], /no game or player/)
  await fails(['watch', `${server.url}/stats`], /not a watch link/)
  let answer = '<html>'
  await fails(['watch', 'id', '--url', url], /does not answer as a Hangman server/)
  answer = JSON.stringify({ errors: [{ message: '\x1b[2JGotcha', extensions: {} }] })
  await fails(['watch', 'id', '--url', url], /Gotcha/)

  await once(stranger.close(), 'close')
  await fails(['watch', 'id', '--url', url], /Cannot reach .*connection refused/)
  await fails(['play', '--url', url], /Cannot reach .*connection refused/)
})
