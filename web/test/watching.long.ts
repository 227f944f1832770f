import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { shareLive } from './support/account.js'
import { launchBrowser, OTHER_HOST } from './support/browser.js'
import {
  boardIs,
  button,
  giveUp,
  goTo,
  paste,
  result,
  scanQrCode,
  shows,
  type,
} from './support/game.js'

const visit = await launchBrowser()
const lists = { 'one.txt': 'programming' }
const server = await startServer(t, { lists })

async function createPlayer(name: string) {
  const client = server.client()
  return Object.assign(client, { id: await client.signUp(name) })
}

await t.test('a player’s own finished game is called theirs, and nobody else’s is', async (t) => {
  const page = await visit(t, server.url)
  await giveUp(page)
  await goTo(page, 'Stats')
  await page.locator('table.table').getByRole('link').click()
  await result(page).waitFor()
  const other = await visit(t, page.url())
  await result(other).waitFor()
  t.equal(await page.locator('h1').innerText(), 'Your game')
  t.equal(await other.locator('h1').innerText(), 'Watching a player')
})

await t.test('a game is watched to its end, and cannot be played', async (t) => {
  const player = await createPlayer('Ada')
  const page = await visit(t, `${server.url}/watch/game/${(await player.start()).id}`)
  await boardIs(page, '-----------')
  await page.keyboard.type('m')
  await player.guess('g')
  await boardIs(page, '---g------g')
  await player.start()
  await shows(page, 'Not this time')
  t.same(await page.context().cookies(), [], 'watching creates no player')
})

await t.test(
  'where only this computer can connect, the page gives the local link and the command',
  async (t) => {
    const page = await visit(t, server.url)
    await (await shareLive(page)).click()
    await shows(page, 'npx hangman serve --host 0.0.0.0')
    t.equal(await page.getByRole('img', { name: /^QR code/ }).count(), 0)
    t.equal(await page.getByRole('textbox').inputValue(), page.url())
  },
)

await t.test(
  'over plain HTTP from another device, one can play, and copy or scan a link',
  async (t) => {
    const page = await visit(t, `http://${OTHER_HOST}:${server.port}`)
    t.equal(await page.evaluate(() => 'clipboard' in navigator), false)
    await type(page, 'g')
    await (await shareLive(page)).click()
    await button(page, 'Copy').click()
    await button(page, 'Copied').waitFor()
    t.equal(await page.locator(':focus').innerText(), 'Copied')
    t.equal(await scanQrCode(page), page.url())
    t.equal(await paste(page), page.url())
  },
)

await t.test('links use the public address if there is one', async (t) => {
  const { url } = await startServer(t, { lists, flags: ['--public-url', `http://${OTHER_HOST}/`] })
  const page = await visit(t, url)
  await (await shareLive(page)).click()
  t.equal(await scanQrCode(page), page.url().replace(url, `http://${OTHER_HOST}`))
})

await t.test('on localhost, links use the address that the network knows', async (t) => {
  const networkUrl = `http://${OTHER_HOST}:${server.port}`
  const page = await visit(t, server.url)
  await page.route('**/graphql', (route) =>
    route.request().postDataJSON().operationName === 'Addresses'
      ? route.fulfill({ json: { data: { server: { publicUrl: null, networkUrl } } } })
      : route.continue(),
  )
  await (await shareLive(page)).click()
  t.equal(await scanQrCode(page), page.url().replace(server.url, networkUrl))
})

for (const path of ['/watch/game/unknown', '/watch/player/unknown', '/sign-in#unknown']) {
  await t.test(`the dead link ${path} leads back to a game`, async (t) => {
    const page = await visit(t, server.url + path)
    await page.getByRole('link', { name: 'Play a game' }).click()
    await t.resolves(boardIs(page, '-----------'))
  })
}
