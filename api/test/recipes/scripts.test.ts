import { spawn } from 'node:child_process'
import { once } from 'node:events'
import t from 'tap'
import { CLEAN_ENV } from '../support/command.js'
import { needsPrograms } from '../support/needs.js'
import { ROOM } from '../support/rooms.js'
import { until } from '../support/until.js'
import { startRecipes } from './support.js'

const { followsMoves, save, server } = await startRecipes(t)
const withCurl = needsPrograms('curl', 'jq')

function run(t, program: string, args: string[], env = {}) {
  // In a group of its own, so that a shell's children end with it.
  const child = spawn(program, args, { env: { ...CLEAN_ENV, ...env }, detached: true })
  let output = ''
  child.stdout.on('data', (text) => (output += text))
  t.teardown(() => child.exitCode === null && process.kill(-child.pid))
  const ended = once(child, 'close').then(() => output)
  return { child, ended, shows: (text: string) => until(() => output.includes(text)) }
}

t.test('play with curl', withCurl, async (t) => {
  const { ended } = run(t, 'sh', [save('Play with curl', 'play.sh')])
  t.equal(JSON.parse(await ended).data.guess.game.board, '-e----')
})

t.test('subscribe with curl', withCurl, (t) => {
  const script = save('Subscribe with curl', 'watch.sh')
  return followsMoves(t, (PLAYER) => run(t, 'sh', [script], { PLAYER }).shows)
})

t.test('subscribe with graphql-ws', (t) => {
  const script = save('Subscribe with graphql-ws', 'watch.mjs')
  return followsMoves(t, (id) => run(t, process.execPath, [script, id]).shows)
})

t.test('a bot, as a new player and as a known one', async (t) => {
  const script = save('A bot', 'bot.mjs')
  t.match(await run(t, process.execPath, [script]).ended, /\nretain Congratulations.*is 1\.\n$/)

  const player = server.client()
  await player.signUp()
  await run(t, process.execPath, [script], { TOKEN: player.token }).ended
  t.equal((await player.me()).totalScore, 1)
})

t.test('a chat is relayed into a vote', async (t) => {
  const { child, ended } = run(t, process.execPath, [save('Let a chat vote', 'relay.mjs')])
  child.stdin.end(
    [
      ...['ann: hi all', 'bo: what is this?', '* someone has joined', 'cy: t\r', 'eve: o7'],
      ...['ann: e', 'Bo: x', 'bo: E', 'di "\\: note: no idea', 'di "\\: retain'],
    ].join('\n'),
  )
  const [, id] = /\/room\/(.+)\/overlay/.exec(await ended)
  const { room } = await server.client().ask(`{ room(id: "${id}") { ${ROOM} } }`)
  t.match(room, { memberCount: 0, chatterCount: 4, round: { votedCount: 4 } })
  t.same(room.round.votes, [
    { letter: 'e', count: 2 },
    { letter: 't', count: 1 },
  ])
  t.equal(child.exitCode, 0)
})
