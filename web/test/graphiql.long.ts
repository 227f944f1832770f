import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser } from './support/browser.js'
import { askAs, goTo, guessElsewhere, type } from './support/game.js'
import { answers, open, run } from './support/graphiql.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'letter' } })

await t.test('opening GraphiQL from the help page leaves a game in progress alone', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 't')
  await goTo(page, 'Help')
  await page.getByRole('link', { name: 'GraphiQL' }).click()
  await run(page, 'Watch')
  await t.resolves(answers(page, /"board":\s"--tt--"/))
})

await t.test('WatchRoom runs before any room, and Guess after a finished game', async (t) => {
  const page = await visit(t, `${server.url}/graphiql`)
  await run(page, 'WatchRoom')
  await t.resolves(answers(page, /"phase":\s"LOBBY"/))

  await guessElsewhere(page, 'letter')
  await run(page, 'Guess')
  await t.resolves(answers(page, /"board":\s"-e--e-"/))
})

await t.test('Guess goes back to the game that waits behind a finished daily word', async (t) => {
  const page = await visit(t, `${server.url}/graphiql`)
  await open(page, 'Guess')
  await guessElsewhere(page, 't')
  await askAs(
    page,
    'mutation { startGame(options: {mode: DAILY}) { token } giveUp { __typename } }',
  )
  await run(page, 'Guess')
  await t.resolves(answers(page, /"board":\s"-ette-"/))
})

await t.test('a subscription resumes after the server restarts', async (t) => {
  const page = await visit(t, `${server.url}/graphiql`)
  await run(page, 'Watch')
  await answers(page, /"board":\s"------"/)
  for (const [signal, letter, board] of [
    ['SIGTERM', 't', '--tt--'],
    ['SIGKILL', 'e', '-ette-'],
  ] as const) {
    const refused = page.waitForEvent('console', (line) => /WebSocket.*failed/.test(line.text()))
    await server.stop(signal)
    await refused
    await server.start()
    await guessElsewhere(page, letter)
    await t.resolves(answers(page, new RegExp(`"board":\\s"${board}"`)), signal)
  }
})
