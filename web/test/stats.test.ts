import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  figure,
  goTo,
  guessElsewhere,
  shows,
  type,
} from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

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

  const rows = page.locator('tbody tr')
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
