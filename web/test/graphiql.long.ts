import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser } from './support/browser.js'
import { askAs, goTo, guessElsewhere, type } from './support/game.js'
import { answers, run } from './support/graphiql.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'letter' } })

await t.test('opening GraphiQL from the help page leaves a game in progress alone', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 't')
  await goTo(page, 'Help')
  await page.getByRole('link', { name: 'GraphiQL' }).click()
  await run(page, 'Watch')
  await t.resolves(answers(page, /"board":\s"--tt--"/))

  await t.test('and its subscription resumes after the server restarts', async (t) => {
    for (const [signal, letter, board] of [
      ['SIGTERM', 'e', '-ette-'],
      ['SIGKILL', 'l', 'lette-'],
    ] as const) {
      const refused = page.waitForEvent('console', (line) => /WebSocket.*failed/.test(line.text()))
      await server.stop(signal)
      await refused
      await server.start()
      await guessElsewhere(page, letter)
      await t.resolves(answers(page, new RegExp(`"board":\\s"${board}"`)), signal)
    }
  })
})

await t.test('WatchRoom runs before any room, and Guess after a finished game', async (t) => {
  const page = await visit(t, `${server.url}/graphiql`)
  await run(page, 'WatchRoom')
  await t.resolves(answers(page, /"phase":\s"LOBBY"/))

  await guessElsewhere(page, 'letter')
  await run(page, 'Guess')
  await t.resolves(answers(page, /"board":\s"-e--e-"/))

  await t.test('Guess goes back to the game that waits behind a finished daily word', async (t) => {
    await guessElsewhere(page, 't')
    await askAs(
      page,
      'mutation { startGame(options: {mode: DAILY}) { token } giveUp { __typename } }',
    )
    await run(page, 'Guess')
    await t.resolves(answers(page, /"board":\s"-ette-"/))
  })
})
