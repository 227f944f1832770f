import type { Page } from 'playwright-core'
import t from 'tap'
import { launchBrowser } from './support/browser.js'
import {
  askAs,
  boardIs,
  figure,
  giveUp,
  goTo,
  guessesOf,
  guessWord,
  result,
  shows,
  type,
} from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })

async function loseDaily(page: Page) {
  await goTo(page, 'Daily')
  await shows(page, 'Daily word')
  await giveUp(page)
}

await t.test('coming back from the daily word makes the ordinary game current', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await loseDaily(page)
  await goTo(page, 'Play')
  await boardIs(page, '---g------g')

  const { me } = await askAs(page, '{ me { id } }')
  const overlay = await visit(t, `${server.url}/watch/player/${me.id}?overlay`)
  await boardIs(overlay, '---g------g')

  await goTo(page, 'Daily')
  await result(page).waitFor()
  t.equal(await guessesOf(page), 'g', 'a look at the finished daily word changes nothing')

  await goTo(page, 'Play')
  await boardIs(page, '---g------g')
  await guessWord(page, 'programming')
  await shows(page, 'Flawless!')
  await page.reload()
  await shows(page, 'Flawless!')
})

await t.test('a move makes its game current again after another tab took over', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await askAs(
    page,
    'mutation { startGame(options: {mode: DAILY}) { token } giveUp { game { id } } }',
  )
  await shows(page, '−1')
  await type(page, 'm')
  t.equal(await guessesOf(page), 'gm')
})

await t.test('so does coming back to its tab', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  const other = await page.context().newPage()
  await other.goto(server.url)
  await loseDaily(other)
  await shows(page, '−1')

  // Every page of a driven browser believes that it has the focus.
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await shows(page, 'Welcome back')
  t.equal(await guessesOf(page), 'g')
})

await t.test('an old result does not give a total score that has since changed', async (t) => {
  const page = await visit(t, server.url)
  await loseDaily(page)
  const lastHeard = page.getByRole('log').locator('p', { hasText: 'you lose' }).last()
  await lastHeard.getByText('Your total score is −1.').waitFor()
  await goTo(page, 'Play')
  await boardIs(page, '-----------')
  await giveUp(page)
  await goTo(page, 'Daily')
  await shows(page, 'Daily word')
  t.equal(await figure(page, 'Total score'), -2)
  t.match(await lastHeard.innerText(), /you lose\. The word was "[^"]+"\. It means/)
})
