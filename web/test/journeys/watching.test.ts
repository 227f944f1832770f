import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { launchBrowser } from '../support/browser.js'
import { boardIs, figure, result, shows } from '../support/game.js'
import { pixelsOf } from '../support/pixels.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

await t.test('a player is followed from before the first game to their deletion', async (t) => {
  const player = server.client()
  const id = await player.signUp('<b>Ada</b>')
  const page = await visit(t, `${server.url}/watch/player/${id}`)
  await shows(page, 'No game yet')
  t.equal(await page.getByRole('heading').innerText(), 'Watching <b>Ada</b>')

  await player.start()
  await player.guess('g')
  await boardIs(page, '---g------g')
  await player.guess('programming')
  await result(page).waitFor()
  await player.start()
  await boardIs(page, '-----------')
  t.equal(await figure(page, 'Total score'), 1)

  await player.ask('mutation { deletePlayer { deletedId } }')
  await shows(page, 'There is nothing to watch here')
})

await t.test('the overlay is transparent, in the dark theme too', async (t) => {
  const player = server.client()
  const id = await player.signUp('Ada')
  await player.start()
  const page = await visit(t, `${server.url}/watch/player/${id}?overlay`, {
    colorScheme: 'dark',
  })
  await player.guess('g')
  await boardIs(page, '---g------g')
  const corner = await page.screenshot({
    omitBackground: true,
    clip: { x: 1200, y: 10, width: 1, height: 1 },
  })
  t.equal((await pixelsOf(page, corner)).pixels[3], 0)
  t.equal(await page.getByRole('navigation').count(), 0)
})
