import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { openSettings, saveName } from '../support/account.js'
import { launchBrowser, OTHER_HOST } from '../support/browser.js'
import {
  askAs,
  boardIs,
  button,
  collectErrors,
  figure,
  giveUp,
  goTo,
  guessElsewhere,
  result,
  scanQrCode,
  shows,
  type,
} from '../support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, {
  lists: { 'one.txt': 'programming' },
  flags: ['--log-level', 'debug'],
})
const url = `http://${OTHER_HOST}:${server.port}`

await t.test('a newcomer wins, then loses, with no click', async (t) => {
  const errors: string[] = []
  const page = await visit(t, server.url, {}, async (page) => collectErrors(page, errors))
  await boardIs(page, '-----------')
  await type(page, 'gm')
  await boardIs(page, '---g--mm--g')
  await type(page, 'proain')
  await result(page).waitFor()
  t.equal(await figure(page, 'Total score'), 1)

  await page.keyboard.press('Enter')
  await boardIs(page, '-----------')
  await type(page, 'gbcdefhjkl')
  t.equal(await figure(page, 'Attempts left'), 1)
  await type(page, 'q')
  await shows(page, 'Not this time')
  t.equal((await page.locator('.cell.missed').allInnerTexts()).join(''), 'prorammin')
  t.same(
    await Promise.all(['Total score', 'Wins', 'Losses'].map((label) => figure(page, label))),
    [0, 1, 1],
  )
  t.same(errors, [])
})

await t.test('the ordinary game waits behind the daily one', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await goTo(page, 'Daily')
  await shows(page, 'Daily word')
  await giveUp(page)
  await button(page, 'Play on').click()
  await boardIs(page, '---g------g')
  await type(page, 'm')
  await page.reload()
  await boardIs(page, '---g--mm--g')
  t.equal(await figure(page, 'Losses'), 1)
})

await t.test('the record, the chart and the paged history', async (t) => {
  const page = await visit(t, `${server.url}/stats`)
  await shows(page, 'Nothing to count yet')

  async function play(...guesses: string[]) {
    await askAs(page, 'mutation { startGame { token } }')
    for (const text of guesses) await guessElsewhere(page, text)
  }
  for (let game = 0; game < 20; game++) await play('programming')
  await play(...'bcdefhjklq')
  await play('x', 'y', 'programming')
  await page.reload()

  const labels = ['Total score', 'Wins', 'Losses', 'Current streak', 'Best streak']
  t.same(await Promise.all(labels.map((label) => figure(page, label))), [20, 21, 1, 1, 20])
  await shows(page, '0 attempts used: 20 wins')
  await shows(page, '2 attempts used: 1 win')

  const rows = page.locator('table.table tbody tr')
  await button(page, 'Show older games').waitFor()
  t.equal(await rows.count(), 20)
  t.match(await rows.nth(1).innerText(), /programming.*Lost\s+10 of 10/s)
  await button(page, 'Show older games').click()
  await button(page, 'Show older games').waitFor({ state: 'detached' })
  t.equal(await rows.count(), 22)

  await play('x', 'programming')
  await shows(page, '1 attempt used: 1 win')

  await rows.nth(22).getByRole('link').click()
  await button(page, 'Review').waitFor()
  await page.goBack()
  await rows.nth(22).waitFor()
  await page.waitForFunction(() => scrollY > 0)
  t.equal(await rows.count(), 23, 'Back finds the older games, where it left them')
})

await t.test('a game continues on another device', async (t) => {
  const laptop = await visit(t, url)
  await type(laptop, 'g')
  await openSettings(laptop)
  await saveName(laptop, 'Ada')
  await button(laptop, 'Show link and QR code').click()
  const link = await laptop.getByRole('textbox', { name: 'Sign-in link', exact: true }).inputValue()
  t.equal(await scanQrCode(laptop), link)

  const phone = await visit(t, link)
  await boardIs(phone, '---g------g')
  t.equal(phone.url(), `${url}/`)
  t.notMatch(server.output(), new URL(link).hash.slice(1), 'the token is not logged')

  await t.test('which asks first if it has a player with games', async (t) => {
    const tablet = await visit(t, url)
    await type(tablet, 'm')
    await tablet.goto(link)
    await shows(tablet, 'signs you in as Ada')
    t.equal(tablet.url(), `${url}/sign-in`)
    await tablet.getByRole('link', { name: 'Stay as I am' }).click()
    await boardIs(tablet, '------mm---')

    await tablet.goto(link)
    await button(tablet, 'Switch player').click()
    await type(tablet, 'r')
    await boardIs(phone, '-r-gr-----g')
  })
})

await t.test('a dead link leads to a game, and the game to the help', async (t) => {
  const page = await visit(t, `${server.url}/no/such/page`)
  await shows(page, 'There is no page here')
  await page.getByRole('link', { name: 'Play a game' }).click()
  await boardIs(page, '-----------')
  await goTo(page, 'Help')
  await t.resolves(shows(page, 'How to play'))
})
