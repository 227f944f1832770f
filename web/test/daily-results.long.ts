import t from 'tap'
import { launchBrowser, PHONE } from './support/browser.js'
import { button, goTo, guessWord, result, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)

// A fixed date, so that UTC's midnight cannot part the players.
const date = new Date().toISOString().slice(0, 10)
const atNoon = (page) => page.clock.setFixedTime(`${date}T12:00`)

async function lose() {
  const player = server.client()
  await player.start({ mode: 'DAILY', date })
  return player.giveUp()
}

await t.test('a watcher is kept from the word, plays it, and sees how all did', async (t) => {
  const { id, word } = await lose()
  const watched = `${server.url}/watch/game/${id}`

  const curious = await visit(t, watched, PHONE, atNoon)
  await button(curious, 'Watch anyway').click()
  await result(curious).waitFor()

  const overlay = await visit(t, `${watched}?overlay`, {}, atNoon)
  await shows(overlay, 'The daily word is hidden')
  t.equal(await overlay.locator('[translate=no]').count(), 0, 'a stream gets no letter of it')
  await overlay.goto(`${watched}?overlay&reveal`)
  await overlay.getByRole('img', { name: /^The word/ }).waitFor()

  const page = await visit(t, watched, PHONE, atNoon)
  await shows(page, 'Watching would give it away')
  t.equal(await page.getByRole('img', { name: /^The word/ }).count(), 0)
  await page.getByRole('link', { name: 'Play it first' }).click()
  await type(
    page,
    [...'zqxjkv'].find((letter) => !word.includes(letter)),
  )
  for (let others = 1; others < 4; others++) await lose()
  await guessWord(page, word)

  await button(page, 'Place 1 of 5').click()
  await shows(page, '20% found the word')
  await shows(page, 'Attempts used: 1. Players: 1.')
  await shows(page, 'Lost. Players: 4.')
  await page.keyboard.press('Escape')

  await goTo(page, 'Stats')
  const won = page.getByRole('link', { name: /: Won$/ })
  await won.waitFor()
  await button(page, 'Previous month').click()
  await won.waitFor({ state: 'detached' })

  await page.goto(watched)
  await shows(page, 'Not this time')
  t.equal(await button(page, 'Watch anyway').count(), 0)
})
