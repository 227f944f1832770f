import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { drawGallows } from '../../terminal/view/gallows.js'
import { CLEAN_ENV, COMMAND, runCommand, startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'
import { needsPrograms } from '../support/needs.js'
import { until } from '../support/until.js'

const lists = { 'words.csv': 'ice cream,a cold treat' }
const server = await startServer(t, { lists })
const ESCAPE = '\x1b'

/** Someone with a home folder of their own. */
function newUser(HOME = newFolder()) {
  return (input: string, flags: string[] = [], url = server.url) =>
    runCommand(['play', '--url', url, ...flags], { HOME }, input)
}

t.test('a game from a pipe shows the board, the drawing, attempts and the score', async (t) => {
  const { code, stdout, stderr } = await newUser()('c\r\n\nz\nz\n7\n/help\nIce Cream\nq\n')
  t.equal(code, 0)
  t.match(
    stdout,
    /--- -----.*a cold treat.*-c- c----.*you win.*Total score: 1.*left: 9 of 10.*═╧═/s,
  )
  t.match(stderr, /already tried "z".*no letter.*\/giveup/s)
  t.notOk(stdout.includes(ESCAPE))
})

t.test('--climb goes from word to word until the climb is over, and is picked up', async (t) => {
  const { url } = await startServer(t, { lists: { 'words.txt': 'ab\nba\naab' } })
  const play = newUser()
  const first = await play('a\nb\na\n', ['--climb'], url)
  t.match(first.stdout, /The Climb, word 1.*Height 1\. The next word has 10 .*The Climb, word 2/s)
  const second = await play('/giveup\n/giveup\n', ['--climb'], url)
  t.match(second.stdout, /word 2.*Welcome back.*you lose.*ends at height 1\. A new best!/s)
})

t.test('the player is remembered for each server, and the game picked up', async (t) => {
  const home = newFolder()
  const play = newUser(home)
  await play('c\n')
  const other = await startServer(t, { lists })
  t.match((await play('/giveup\n', [], other.url)).stdout, 'Total score: -1')
  t.match((await play('icecream\n')).stdout, /-c- c----.*Total score: 1/s)

  const tokens = readdirSync(home, { recursive: true }).filter((path) => path.includes('127.0.0.1'))
  t.same(
    tokens.map((path) => statSync(join(home, path)).mode & 0o777),
    [0o600, 0o600],
  )
})

t.test("--token plays as the browser's player from then on", async (t) => {
  const browser = server.client()
  const { id } = await browser.start()
  const play = newUser()
  await play('c\n', ['--token', browser.token])
  await play('e\n')
  t.equal((await browser.game(id)).board, '-ce c-e--')
  t.match(await play('', ['--token', 'hm_wrong']), { code: 1, stderr: /not know that token/ })
})

t.test(
  'options never cost the unfinished game, nor does it stand in for another kind',
  async (t) => {
    const browser = server.client()
    const { id } = await browser.start()
    await browser.guess('c')
    const list = await browser.share('owl')
    const play = (...flags) => newUser()('', ['--token', browser.token, ...flags])
    t.match(await play('--evil'), { stdout: /-c- c----/, stderr: /options apply to the next/ })
    t.match((await play('--list', list.id)).stdout, /^--- {2}Guess/m)
    t.match((await play('--daily')).stdout, /Daily word/)
    t.equal((await browser.game(id)).status, 'IN_PROGRESS')
  },
)

t.test('options reach the server, and its refusal is one line', async (t) => {
  const flags = [
    '--list',
    'builtin',
    '--category',
    'food',
    '--difficulty',
    'easy',
    '--attempts',
    '3',
  ]
  t.match((await newUser()('', flags)).stdout, /food · easy.*3 of 3/s)
  t.match((await newUser()('', ['--daily'])).stdout, /Daily word, \d{4}/)
  const inGerman = await newUser()('', ['--daily', '--list', 'builtin/de'])
  t.match(inGerman.stdout, /Daily word, \d{4}.* Deutsch im Alltag/)
  t.match(await newUser()('', ['--category', 'food']), {
    code: 1,
    stderr: /^error: .*categor.*\n$/,
  })
})

t.test('the gallows are complete exactly at the last attempt', async (t) => {
  const complete = drawGallows(0, 10).join()
  for (let attempts = 1; attempts <= 26; attempts++) {
    const drawings = Array.from({ length: attempts + 1 }, (_, left) => drawGallows(left, attempts))
    t.equal(drawings.map(String).lastIndexOf(complete), 0)
  }
})

t.test(
  'on a terminal, keys are moves, and NO_COLOR is respected',
  needsPrograms('script'),
  async (t) => {
    for (const NO_COLOR of [undefined, '1']) {
      const player = server.client()
      await player.start()
      const command = `"${process.execPath}" "${COMMAND}" play --url ${server.url} --token ${player.token}`
      const env = { ...CLEAN_ENV, CI: undefined, TERM: 'xterm-256color', NO_COLOR }
      const terminal = spawn('script', ['-qec', command, '/dev/null'], { env })
      t.teardown(() => terminal.kill())
      let screen = ''
      terminal.stdout.setEncoding('utf8').on('data', (text) => (screen += text))

      await until(() => screen.includes('_ _ _'))
      terminal.stdin.write('c')
      await until(() => screen.includes('_ c _'))
      await player.guess('i')
      await until(() => screen.includes('i c _'))
      terminal.stdin.write('\rice creaq\x7fm\r')
      await until(() => screen.includes('you win'))
      terminal.stdin.write('\x03')

      t.equal((await once(terminal, 'close'))[0], 0)
      t.equal(screen.includes(`${ESCAPE}[32m`), !NO_COLOR)
      t.ok(screen.includes(`${ESCAPE}[?25h`), 'the cursor is given back')
    }
  },
)
