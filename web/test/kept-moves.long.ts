// Moves that the server has not answered outlive their page, their tab and the app.
import type { Page } from 'playwright-core'
import t from 'tap'
import { until } from '../../api/test/support/until.js'
import { giveName, shareList } from './lists-support.js'
import { confirm } from './support/account.js'
import { launchBrowser } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  figure,
  giveUp,
  guessesOf,
  guessWord,
  ready,
  shows,
  type,
} from './support/game.js'
import { intercept, SERVER_ERROR } from './support/network.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })

const cutOff = (page: Page) => page.route('**/graphql', (route) => route.abort())
const failGuesses = (page: Page, times: number) =>
  intercept(page, 'Guess', (route) => route.fulfill({ json: SERVER_ERROR }), times)
const keptIn = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('hangman.move.')))

async function openTab(page: Page, path = '/') {
  const tab = await page.context().newPage()
  await tab.goto(server.url + path)
  return tab
}

await t.test('guesses made with no network are sent after the app is closed', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await cutOff(page)
  await page.keyboard.type('zgb')
  await guessWord(page, 'programming')
  await page.close()

  const again = await openTab(page)
  await again.locator('.result.WON').waitFor()
  t.equal(await guessesOf(again), 'zgbprogramming')
  await until(async () => (await keptIn(again)).length === 0)
})

await t.test('after a reload they show as waiting, and new ones come behind them', async (t) => {
  const page = await visit(t, `${server.url}/daily`)
  await ready(page)
  await intercept(page, 'Guess', (route) => route.abort(), Infinity)
  await page.keyboard.type('zq')
  await page.reload()
  await button(page, 'q, sending').waitFor()
  await page.keyboard.type('e')
  await page.unrouteAll()
  await type(page, '')
  t.equal(await guessesOf(page), 'zqe')
})

await t.test('two tabs that both send them count each once, and neither complains', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await cutOff(page)
  await page.keyboard.type('zg')
  const other = await openTab(page)
  for (const tab of [other, page]) await boardIs(tab, '---g------g')
  await page.unrouteAll()
  await type(page, '')
  t.equal(await figure(page, 'Attempts left'), 9)
  for (const tab of [other, page])
    t.match(await tab.locator('.scene-message').innerText(), 'Yes, "g" is in the word.')
})

await t.test('a guest’s are sent as theirs, whoever opens the app next', async (t) => {
  const { playUrl, resultsUrl } = await shareList(server, 'cat')
  const resultsId = resultsUrl.split('/').at(-1)
  const page = await visit(t, playUrl)
  await giveName(page, 'Ada')
  await ready(page)
  await cutOff(page)
  await guessWord(page, 'cat')
  await page.close()

  const next = await openTab(page, '/help')
  const read = () => server.client().ask(`{ standings(resultsId: "${resultsId}") { name wins } }`)
  await until(async () => (await keptIn(next)).length === 0)
  t.same((await read()).standings, [{ name: 'Ada', wins: 1 }])
})

await t.test('a sign-out sends them first, and a deletion leaves none behind', async (t) => {
  for (const [action, said, left] of [
    ['Sign out here', 'You are signed out.', { guesses: [{ text: 'g' }] }],
    ['Delete my data', 'Your data is deleted.', null],
  ] as const) {
    const page = await visit(t, server.url)
    await ready(page)
    const { id } = (await askAs(page, '{ me { currentGame { id } } }')).me.currentGame
    const settings = await openTab(page, '/settings')
    await shows(settings, 'Your data')
    await cutOff(page)
    await page.keyboard.type('g')
    await until(async () => (await keptIn(settings)).length === 1)
    await page.close()

    await confirm(settings, action)
    await shows(settings, said)
    t.same(await askAs(settings, `{ game(id: "${id}") { guesses { text } } }`), { game: left })
    t.same(await keptIn(settings), [])
  }
})

await t.test('a guess that meets a server error keeps its place', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await failGuesses(page, 1)
  await page.keyboard.type('gm')
  await shows(page, 'Something went wrong on the server.')
  await type(page, '')
  t.equal(await guessesOf(page), 'gm')
})

await t.test('one that always does cannot keep the player from giving up', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await failGuesses(page, Infinity)
  await page.keyboard.type('g')
  await giveUp(page)
  t.same(await keptIn(page), [])
})

await t.test('one that ends a climb as its page opens leaves the fall on show', async (t) => {
  const page = await visit(t, `${server.url}/climb`)
  await type(page, 'z')
  await intercept(page, 'ClimbSoFar', async (route) => {
    const response = await route.fetch()
    await askAs(page, 'mutation { giveUp { game { id } } }')
    await route.fulfill({ response })
  })
  await page.reload()
  await button(page, 'See your climb').waitFor()
  t.equal(await figure(page, 'Total score'), -1)
})
