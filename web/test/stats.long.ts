import t from 'tap'
import { launchBrowser } from './support/browser.js'
import { askAs, boardIs, goTo, guessElsewhere, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })

await t.test('an unfinished game’s row follows the game, and leads back to it', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await goTo(page, 'Stats')
  await shows(page, '---g------g')
  await guessElsewhere(page, 'm')
  await shows(page, '---g--mm--g')
  await askAs(page, 'mutation { startGame(options: { mode: DAILY }) { token } }')
  await shows(page, 'Daily word')

  await page.getByRole('link', { name: 'Unfinished word' }).last().click()
  await type(page, 'r')
  await t.resolves(boardIs(page, '-r-gr-mm--g'))
})
