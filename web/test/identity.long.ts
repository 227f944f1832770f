import type { Page } from 'playwright-core'
import t, { type Test } from 'tap'
import { post } from '../../api/test/support/client.js'
import { confirm, openSettings, saveName } from './support/account.js'
import { launchBrowser } from './support/browser.js'
import { askAs, boardIs, button, ready, shows, type } from './support/game.js'
import { intercept, loseReply } from './support/network.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })
const { url } = server
const { headers } = await post(url, 'mutation { createPlayer { token } }')
const [cookieName] = headers.getSetCookie()[0].split('=')

async function newPlayer(name: string) {
  const player = server.client()
  await player.signUp(name)
  return Object.assign(player, { link: `${url}/sign-in#${player.token}` })
}

/** A browser as release 1.0 signed it in: its cookie is the link's own token. */
const visitAs = (t: Test, { token }, path: string) =>
  visit(t, url + path, {}, (page) =>
    page.context().addCookies([{ name: cookieName, value: token, url, httpOnly: true }]),
  )

async function openTab(page: Page, address: string) {
  const tab = await page.context().newPage()
  await tab.goto(address)
  return tab
}

const nameIn = async (page: Page) => (await askAs(page, '{ me { name } }')).me?.name

await t.test('of two devices that release 1.0 signed in, one signs the other out', async (t) => {
  const ada = await newPlayer('Ada')
  const phone = await visitAs(t, ada, '/')
  await ready(phone)
  const laptop = await visitAs(t, ada, '/')
  await type(laptop, 'g')
  await openSettings(laptop)
  await confirm(laptop, 'Sign out everywhere else')
  await shows(laptop, 'Every other device and bot is signed out.')

  await phone.keyboard.type('m')
  await shows(phone, 'You are signed out')
  await phone.goto(ada.link)
  await shows(phone, 'This sign-in link does not work')
  await laptop.goto(url)
  await boardIs(laptop, '---g------g')
  t.same([await nameIn(laptop), await nameIn(phone)], ['Ada', undefined])

  const [{ value: token }] = await laptop.context().cookies()
  await openSettings(laptop)
  await confirm(laptop, 'Sign out here')
  await shows(laptop, 'You are signed out.')
  for (const held of [ada, server.client(token)])
    await t.rejects(held.me(), { code: 'UNAUTHENTICATED' })
})

await t.test('a device signed out from elsewhere is told so, however it goes on', async (t) => {
  let page: Page
  for (const [how, goOn] of [
    ['"New game"', () => button(page, 'New game').click()],
    ['a reload', () => page.reload()],
    ['the daily word', () => page.goto(`${url}/daily`)],
  ] as const) {
    const ada = await newPlayer('Ada')
    if (page) await page.goto(ada.link)
    else page = await visit(t, ada.link)
    await ready(page)
    await ada.ask('mutation { revokeOtherTokens { __typename } }')
    await goOn()
    await shows(page, 'You are signed out')
    t.same(await askAs(page, '{ me { id } }'), { me: null }, `${how} makes no player`)
  }
  await page.reload()
  await shows(page, 'You are signed out')
  t.same(await askAs(page, '{ me { id } }'), { me: null }, 'nor does a reload once it is told')

  await button(page, 'Go on as a new player').click()
  await ready(page)
  t.equal(await nameIn(page), null)
})

await t.test(
  'a lost reply to "Sign out everywhere else" does not lock a browser out',
  async (t) => {
    const ada = await newPlayer('Ada')
    const page = await visitAs(t, ada, '/settings')
    await intercept(page, 'RevokeOtherTokens', loseReply)
    await confirm(page, 'Sign out everywhere else')
    await shows(page, 'Every other device and bot is signed out.')
    await t.rejects(ada.me(), { code: 'UNAUTHENTICATED' })
    t.equal(await nameIn(page), 'Ada')
  },
)

for (const [action, operation, said] of [
  ['Delete my data', 'DeletePlayer', 'Your data is deleted.'],
  ['Sign out here', 'SignOut', 'You are signed out.'],
]) {
  await t.test(`"${action}" is reported as done though its reply is lost`, async (t) => {
    const page = await visitAs(t, await newPlayer('Ada'), '/settings')
    await page.evaluate(`localStorage['hangman.options'] = '{"mode":"EVIL"}'`)
    await intercept(page, operation, loseReply)
    await confirm(page, action)
    await shows(page, said)
    t.notMatch(await page.evaluate(() => JSON.stringify(localStorage)), 'EVIL')
    t.same(await askAs(page, '{ me { id } }'), { me: null })
  })
}

await t.test('a browser that was signed out is not told that its data is deleted', async (t) => {
  const ada = await newPlayer('Ada')
  const page = await visitAs(t, ada, '/settings')
  await intercept(page, 'DeletePlayer', async (route) => {
    await ada.ask('mutation { revokeOtherTokens { __typename } }')
    await route.continue()
  })
  await confirm(page, 'Delete my data')
  await shows(page, 'This browser is not signed in.')
  t.equal((await ada.me()).name, 'Ada')
})

await t.test('a link does not ask about a nameless player who has not moved', async (t) => {
  const ben = await newPlayer('Ben')
  const page = await visit(t, url)
  await ready(page)
  await page.goto(ben.link)
  await ready(page)
  t.equal(await nameIn(page), 'Ben')
})

await t.test('a link asks before replacing a player with no game, and can wait', async (t) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  const page = await visitAs(t, ada, '/help')
  await page.goto(ben.link)
  await shows(page, 'playing as Ada')
  await page.reload()
  await shows(page, 'signs you in as Ben')
  await openSettings(page)
  await shows(page, 'Your data')
  await page.goBack()
  await button(page, 'Switch player').click()
  await ready(page)
  t.equal(await nameIn(page), 'Ben')
  t.notMatch(await page.evaluate(() => JSON.stringify([sessionStorage, history.state])), ben.token)
})

await t.test('every tab follows a switch of player, and then a delete', async (t) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  await ben.start()
  await ben.guess('m')
  await ben.share('ant', 'Insects')
  const game = await visitAs(t, ada, '/')
  await type(game, 'g')
  const [stats, lists, settings] = await Promise.all(
    ['/stats', '/lists', '/settings'].map((path) => openTab(game, url + path)),
  )
  await shows(stats, '---g------g')
  await button(settings, 'Delete my data').click()
  await settings.getByRole('dialog').getByText('Ada').waitFor()

  const other = await openTab(game, ben.link)
  await button(other, 'Switch player').click()
  await boardIs(game, '------mm---')
  await shows(stats, '------mm---')
  await shows(lists, 'Insects')
  await settings.getByRole('dialog').waitFor({ state: 'detached' })
  t.equal(await settings.getByLabel('Your name').inputValue(), 'Ben')

  await settings.evaluate(`localStorage['hangman.options'] = '{"mode":"EVIL"}'`)
  await confirm(settings, 'Delete my data')
  await shows(settings, 'Your data is deleted.')
  for (const tab of [game, stats, lists, other]) await shows(tab, 'You are signed out')
  t.notMatch(await settings.evaluate(() => JSON.stringify(localStorage)), 'EVIL')
  t.same(await askAs(game, '{ me { id } }'), { me: null }, 'no tab has made a new player')
  t.equal((await ada.me()).name, 'Ada')
})

await t.test('a newcomer’s tabs follow a sign-in', async (t) => {
  const ben = await newPlayer('Ben')
  await ben.share('ant', 'Insects')
  const lists = await visit(t, `${url}/lists`)
  await lists.getByRole('textbox').first().waitFor()
  await openTab(lists, ben.link)
  await t.resolves(shows(lists, 'Insects'))
})

await t.test('a switch that a tab has not heard of makes its delete do nothing', async (t) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')]
  const page = await visitAs(t, ada, '/settings')
  await saveName(page, 'Ada')
  await askAs(page, `mutation { signIn(token: "${ben.token}") { player { id } } }`)
  await confirm(page, 'Delete my data')
  await shows(page, 'so nothing was done')
  t.same([(await ada.me()).name, (await ben.me()).name], ['Ada', 'Ben'])
})

await t.test('a name goes to the player whom a first game in another tab made', async (t) => {
  const page = await visit(t, `${url}/settings`)
  await page.getByLabel('Your name').fill('Ada')
  await type(await openTab(page, url), 'g')
  await shows(page, 'Your data')
  await button(page, 'Save').click()
  await shows(page, 'Name saved.')
  t.equal(await nameIn(page), 'Ada')
})

await t.test('a name is not called saved if its player is out of reach', async (t) => {
  const page = await visit(t, `${url}/settings`)
  await page.getByLabel('Your name').fill('Ada')
  await askAs(page, 'mutation { createPlayer(name: "Ben") { token } }')
  await button(page, 'Save').click()
  await shows(page, 'so nothing was done')
  t.equal(await page.getByLabel('Your name').inputValue(), 'Ben')
})

await t.test('a delete goes ahead while a rename hangs', async (t) => {
  const ada = await newPlayer('Ada')
  const page = await visitAs(t, ada, '/settings')
  await intercept(page, 'RenamePlayer', () => undefined)
  await button(page, 'Save').click()
  await confirm(page, 'Delete my data')
  await shows(page, 'Your data is deleted.')
  await t.rejects(ada.me(), { code: 'UNAUTHENTICATED' })
})

await t.test('a new name, and then a delete, reach every page on other devices', async (t) => {
  const ada = await newPlayer('Ada')
  const settings = await visitAs(t, ada, '/settings')
  const watcher = await visit(t, `${url}/watch/player/${(await ada.me()).id}`)
  await shows(watcher, 'Watching Ada')
  await saveName(settings, 'Grace')
  await shows(watcher, 'Watching Grace')

  const { id } = await ada.start()
  await ada.giveUp()
  const finished = await openTab(watcher, `${url}/watch/game/${id}`)
  await shows(finished, 'Watching Grace')
  await ada.ask('mutation { renamePlayer(name: "Joan") { __typename } }')
  for (const page of [watcher, finished]) await shows(page, 'Watching Joan')
  await settings.waitForFunction(
    () => document.querySelector<HTMLInputElement>('[autocomplete=nickname]').value === 'Joan',
  )

  await ada.ask('mutation { deletePlayer { deletedId } }')
  for (const page of [watcher, finished]) await shows(page, 'nothing to watch')
  await button(settings, 'Delete my data').waitFor({ state: 'detached' })
  t.equal(await settings.getByLabel('Your name').inputValue(), '')
})
