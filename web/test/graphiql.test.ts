import type { Page } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { mutate } from '../../api/test/support/rooms.js'
import { launchBrowser } from './support/browser.js'
import { boardIs, button, collectErrors, goTo, guessElsewhere, type } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'letter' } })

const answers = (page: Page, text: RegExp) =>
  page.getByRole('region', { name: 'Result Window' }).getByText(text).first().waitFor()

const tabs = (page: Page) => page.getByRole('list', { name: 'Select active operation' })

async function open(page: Page, tab: string) {
  await tabs(page).getByRole('button', { name: tab, exact: true }).click()
  await page
    .getByRole('region', { name: 'Operation Editor' })
    .getByText(tab, { exact: true })
    .waitFor()
}

async function run(page: Page, tab: string) {
  await open(page, tab)
  await button(page, 'Run operation').click()
}

await t.test(
  'every ready tab runs for a newcomer, and shares the game with the board',
  async (t) => {
    const errors: string[] = []
    const origins = new Set<string>()
    const graphiql = await visit(t, `${server.url}/graphiql`, {}, async (page) => {
      collectErrors(page, errors)
      page.on('request', (request) => origins.add(new URL(request.url()).origin))
    })

    await run(graphiql, 'MyScore')
    await answers(graphiql, /"totalScore":\s0/)
    await run(graphiql, 'Start')
    await answers(graphiql, /"board":\s"------"/)

    const board = await graphiql.context().newPage()
    await board.goto(server.url)
    await boardIs(board, '------')
    await run(graphiql, 'Guess')
    await answers(graphiql, /"outcome":\s"HIT"/)
    await boardIs(board, '-e--e-')

    await run(graphiql, 'Watch')
    await answers(graphiql, /"board":\s"-e--e-"/)
    await type(board, 't')
    await answers(graphiql, /"board":\s"-ette-"/)

    await run(graphiql, 'CreateRoom')
    await answers(graphiql, /"code":\s"\d{8}"/)
    const created = await graphiql.getByRole('region', { name: 'Result Window' }).innerText()
    const [roomId] = /[\da-f-]{36}/.exec(created.replace(/\s/g, ''))
    await open(graphiql, 'WatchRoom')
    await graphiql.getByText('ROOM_ID').dblclick()
    await graphiql.keyboard.insertText(roomId)
    await run(graphiql, 'WatchRoom')
    await answers(graphiql, /"phase":\s"LOBBY"/)
    await mutate(server.client(), 'joinRoom', { roomId, name: 'Ann' })
    await answers(graphiql, /"name":\s"Ann"/)

    t.equal(await tabs(graphiql).getByRole('listitem').count(), 6, 'no tab was left out')
    t.same(errors, [])
    t.same(
      [...origins].filter((origin) => origin !== 'null'),
      [server.url],
    )
  },
)

await t.test('opening GraphiQL from the help page leaves a game in progress alone', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 't')
  await goTo(page, 'Help')
  await page.getByRole('link', { name: 'GraphiQL' }).click()
  await run(page, 'Watch')
  await t.resolves(answers(page, /"board":\s"--tt--"/))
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
