import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { launchBrowser, PHONE } from '../support/browser.js'
import { askAs, button, figure, giveUp, paste, ready, shows, type } from '../support/game.js'

// The same two letters win every word, the evil one too.
const WORDS = ['ab', 'ba', 'aab', 'abb', 'baa', 'bba', 'aba', 'bab']

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'two.txt': WORDS.join('\n') } })

await t.test('a climb goes past an evil word to a fall, its words and another try', async (t) => {
  const page = await visit(t, server.url, PHONE)
  await type(page, 'q')
  await page.getByRole('link', { name: 'The Climb' }).click()
  await shows(page, '10 attempts for the whole way up')
  const { me } = await askAs(page, '{ me { id } }')
  const watcher = await visit(t, `${server.url}/watch/player/${me.id}?overlay`)

  await type(page, 'cdefghab')
  await shows(page, 'Attempts refilled to 8 of 10')
  await page.reload()
  await ready(page)
  t.equal(await figure(page, 'Attempts left'), 8, 'a reload goes on to the next word')
  for (const view of [page, watcher]) await view.locator('dd', { hasText: '8 of 10' }).waitFor()

  for (const next of ['Climb on', 'Climb on', 'Face the evil word', 'Climb on']) {
    await ready(page)
    // Nothing of the picture, such as the evil word's faded stamp, may lie over the sound's switch.
    await page.locator('.scene-stage > .button').click({ trial: true })
    await type(page, 'ab')
    await button(page, next).click()
  }
  await watcher.getByRole('img', { name: /at height 5/ }).waitFor()
  await giveUp(page)
  t.equal(await figure(page, 'Total score'), 4)

  await page.reload()
  await button(page, 'See your climb').click()
  await shows(page, 'Your highest climb yet!')
  await shows(page, 'The fall')
  const words = await page.locator('dfn').allInnerTexts()
  t.equal(new Set(words.filter((word) => WORDS.includes(word))).size, 6)
  await button(page, 'Share').click()
  await button(page, 'Copied').waitFor()
  t.match(await paste(page), /^Hangman · The Climb · .*\n⛰️ Height 5\n🟧🟩🟩🟩😈\n💥\n?[^\n]*$/u)

  await button(page, 'Climb again').click()
  await shows(page, 'Height 0')
  await shows(page, 'Best 5')
  await page.getByRole('link', { name: 'Play', exact: true }).click()
  await button(page, 'q, not in the word').waitFor()
})
