import t from 'tap'
import { launchBrowser } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  figure,
  giveUp,
  guessElsewhere,
  guessesOf,
  guessWord,
  key,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })

await t.test('on-screen keys do the same as real ones, and a reload keeps the game', async (t) => {
  const page = await visit(t, server.url)
  await key(page, 'g').click()
  await key(page, 'z').click()
  await button(page, 'z, not in the word').waitFor()
  await page.reload()
  await boardIs(page, '---g------g')
  t.equal(await key(page, 'g').getAttribute('aria-label'), 'g, in the word')
  await type(page, 'Z')
  await shows(page, /already/i)
  t.equal(await figure(page, 'Attempts left'), 9)
})

await t.test('shortcuts are not guesses; AltGr and dead-key letters are', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  for (const shortcut of ['Control+b', 'Alt+c', 'Meta+d', 'Control+Alt+e'])
    await page.keyboard.press(shortcut)
  const presses = [
    { key: 'ñ', ctrlKey: true, altKey: true, modifierAltGraph: true },
    { key: 'Dead' },
    { key: 'ô' },
  ]
  await page.evaluate((presses) => {
    for (const press of presses)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...press, bubbles: true }))
  }, presses)
  await boardIs(page, '--o------n-')
  t.equal(await guessesOf(page), 'no')
})

await t.test('keys react before the server answers, and keep their order', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  let release = () => {}
  const held = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/graphql', async (route) => {
    await held
    await route.continue()
  })

  await page.keyboard.type('zgxmgar')
  t.equal(await button(page, /, sending$/).count(), 6)
  release()
  await boardIs(page, '-r-gramm--g')
  t.equal(await guessesOf(page), 'zgxmar')
})

await t.test(
  'keys typed past the end are dropped; those after Enter go to the next game',
  async (t) => {
    const page = await visit(t, server.url)
    await type(page, 'progaminxyz')
    await result(page).waitFor()
    await page.keyboard.type('\ngm')
    await boardIs(page, '---g--mm--g')
    t.equal(await guessesOf(page), 'gm')
  },
)

await t.test('the whole-word field warns of a word that cannot fit', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await guessWord(page, 'cat')
  await shows(page, 'That has 3 letters, but the word has 11.')
  await guessWord(page, 'programmers')
  await shows(page, 'does not fit')
  t.equal(await guessesOf(page), 'g')

  await button(page, 'Guess anyway').click()
  await page.getByRole('list', { name: 'Wrong guesses' }).getByText('programmers').waitFor()
  t.equal(await figure(page, 'Attempts left'), 9)

  await guessWord(page, 'Programming')
  await result(page).waitFor()
  t.equal(await figure(page, 'Total score'), 1)
})

await t.test('a second win is told as a streak', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'progamin')
  t.notMatch(await result(page).innerText(), 'in a row')
  await page.keyboard.press('Enter')
  await type(page, 'progamin')
  t.match(await result(page).innerText(), '2 wins in a row')
})

await t.test('replacing a game asks first only if it would be a loss', async (t) => {
  const page = await visit(t, server.url)
  await button(page, 'New game').click()
  t.equal(await page.getByRole('dialog').count(), 0)

  await type(page, 'g')
  await button(page, 'New game').click()
  await page.keyboard.type('m')
  await button(page, 'Keep playing').click()
  t.equal(await guessesOf(page), 'g', 'keys do nothing behind a dialog')

  await button(page, 'New game').click()
  await button(page, 'Take the loss').click()
  await boardIs(page, '-----------')
  t.equal(await figure(page, 'Total score'), -1)
})

await t.test('giving up shows the word and completes the picture', async (t) => {
  const page = await visit(t, server.url)
  await giveUp(page)
  await page.getByRole('img', { name: 'The word: programming' }).waitFor()
  t.equal(await page.getByRole('img', { name: /^The gallows: (\d+) of \1 strokes/ }).count(), 1)
})

await t.test('the board follows moves and new games made elsewhere', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await guessElsewhere(page, 'm')
  await boardIs(page, '------mm---')
  await askAs(page, 'mutation { startGame { token } }')
  await boardIs(page, '-----------')
  t.equal(await figure(page, 'Total score'), -1)
})

await t.test('it can be played by Tab and Enter, and a screen reader hears it all', async (t) => {
  const page = await visit(t, server.url)
  const hears = (text: string | RegExp) => page.getByRole('log').getByText(text).first().waitFor()
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel)
  await ready(page)
  for (let tabs = 0; tabs < 20 && (await focused()) !== 'a'; tabs++)
    await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await hears(/10 attempts left.*blank, blank, a, blank/)
  t.equal(await focused(), 'a, in the word')

  await page.keyboard.press('Tab')
  await page.keyboard.press('Space')
  await hears('9 attempts left')
  await type(page, 'progmin')
  await hears('programming')
  await page.keyboard.press('Tab')
  t.equal(await page.locator(':focus').innerText(), 'New game')
})
