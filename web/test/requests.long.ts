// A page's requests: each gets its own reply, and only moves outlive the page.
import type { Page } from 'playwright-core'
import t from 'tap'
import { giveName, shareList } from './lists-support.js'
import { launchBrowser } from './support/browser.js'
import { askAs, boardIs, button, giveUp, guessesOf, ready, type } from './support/game.js'
import { intercept, loseReply, SERVER_ERROR } from './support/network.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })

const follow = (page: Page, path: string) => page.locator(`nav a[href="${path}"]`).press('Enter')
const failure = (page: Page, name: string) =>
  page.waitForEvent('requestfailed', (request) => request.postData()?.includes(name))

/** The banner stays for as long as any request is being repeated. */
async function reconnect(page: Page) {
  const banner = page.getByRole('status').getByText('Connection lost')
  await banner.waitFor()
  await page.unrouteAll()
  await banner.waitFor({ state: 'detached' })
}

await t.test('a room asked for with the network down is not made after leaving', async (t) => {
  const page = await visit(t, `${server.url}/rooms`)
  const sent: string[] = []
  page.on('request', (request) => sent.push(request.postData() ?? ''))
  await page.route('**/graphql', (route) => route.abort())
  await Promise.all([failure(page, 'GameChoices'), button(page, /^With friends/).click()])
  await follow(page, '/')
  await reconnect(page)
  await type(page, 'g')
  t.notMatch(sent.join(), 'CreateRoom')
  t.equal(page.url(), `${server.url}/`)
})

await t.test('a reply that comes after leaving does not fetch the player back', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await follow(page, '/rooms')
  const held = new Promise((resolve) =>
    page.route('**/graphql', (route) =>
      route.request().postData().includes('CreateRoom') ? resolve(route) : route.continue(),
    ),
  )
  await button(page, /^With friends/).click()
  const route = await held
  await follow(page, '/')
  await ready(page)
  const sent: string[] = []
  page.on('request', (request) => sent.push(request.url()))
  await Promise.all([route.continue(), route.request().response()])
  await type(page, 'g')
  t.notMatch(sent.join(), 'RoomPage', 'the room’s page is not even fetched')
  t.equal(page.url(), `${server.url}/`)
})

await t.test(
  'moves outlive their page, and a new game asked for behind them does not',
  async (t) => {
    const page = await visit(t, server.url)
    await ready(page)
    await page.route('**/graphql', (route) => route.abort())
    await Promise.all([failure(page, 'Guess'), page.keyboard.type('gm')])
    await button(page, 'New game').press('Space')
    await page.getByRole('dialog').locator('.primary').press('Space')
    await follow(page, '/rooms')
    await button(page, /^With friends/).waitFor()
    await reconnect(page)
    await follow(page, '/')
    await boardIs(page, '---g--mm--g')
    t.equal(await guessesOf(page), 'gm')
  },
)

await t.test('a lost reply to a new game leaves no extra player or game', async (t) => {
  const lost = []
  const lose = (page: Page) =>
    intercept(page, 'StartGame', async (route) => lost.push(await loseReply(route)))
  const page = await visit(t, server.url, {}, lose)
  await giveUp(page)
  await lose(page)
  await button(page, 'New game').press('Space')
  await ready(page)
  const { myGames } = await askAs(page, '{ myGames { nodes { id } } }')
  t.same(
    myGames.nodes.map(({ id }) => id),
    lost.map(({ data }) => data.startGame.game.id).reverse(),
  )
  t.equal(lost.length, 2)
})

await t.test('a review that fails on the server says so', async (t) => {
  const page = await visit(t, server.url)
  await giveUp(page)
  await page.route('**/graphql', (route) => route.fulfill({ json: SERVER_ERROR }), { times: 1 })
  await button(page, 'Review').click()
  const said = page.getByRole('dialog').getByText(/server/)
  t.equal(await said.innerText(), 'Something went wrong on the server.')
})

await t.test('the same query for two players at once gets two replies', async (t) => {
  const page = await visit(t, (await shareList(server)).playUrl)
  const handOver = () => page.locator('button:has(.change)').press('Space')
  await giveName(page, 'Ben')
  await giveUp(page)
  await handOver()
  await giveName(page, 'Ben')
  await button(page, 'No, I have the same name').press('Space')
  await handOver()
  await giveName(page, 'Ben')
  await button(page, 'No, I have the same name').waitFor()
  t.equal(new Set(await button(page, /Ben/).allInnerTexts()).size, 2, 'each with their progress')
})
