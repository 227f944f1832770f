import type { Page } from 'playwright-core'
import t from 'tap'
import { violationsOn } from './support/audits.js'
import { launchBrowser, PHONE } from './support/browser.js'
import { button, goTo, guessesOf, key, ready, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })

const menu = (page: Page) => page.getByRole('dialog', { name: 'Menu' })

/** The name, the links and the menu, each at its longest in German, Greek or Russian. */
const LONG_LABELS = [
  ...['Galgenmännchen', 'Spielen', 'Της ημέρας', 'Zusammen spielen'],
  ...['Списки', 'Статистика', 'Einstellungen', 'Βοήθεια', 'Μενού'],
]

await t.test('long labels are whole, and big enough to tap, at every width', async (t) => {
  const page = await visit(t, `${server.url}/help`)
  await shows(page, 'How to play')
  await page.locator('header span').evaluateAll(async (spans, labels) => {
    for (const [index, span] of spans.entries()) span.textContent = labels[index]
    await document.fonts.load('1em "Playpen Sans"', labels.join(''))
  }, LONG_LABELS)

  for (const width of [320, 360, 414, 735, 736, 820, 1023, 1024, 1280, 1920]) {
    await page.setViewportSize({ width, height: 900 })
    const labels = await page.locator('nav span:visible').evaluateAll((spans) =>
      spans.map((span) => ({
        ...span.parentElement.getBoundingClientRect().toJSON(),
        isCut: span.scrollWidth > span.clientWidth,
      })),
    )
    const fitting = labels.filter(
      (box) => !box.isCut && box.right <= width && box.width >= 40 && box.height >= 44,
    )
    t.equal(fitting.length, width < 736 ? 4 : 7, `${width} px`)
  }
})

await t.test('on a phone, rooms are one tap from the game, under a low header', async (t) => {
  const page = await visit(t, server.url, PHONE)
  await ready(page)
  t.equal((await page.getByRole('banner').boundingBox()).height, 48)
  await page.getByRole('link', { name: 'Play together' }).tap()
  await page.waitForURL('**/rooms')
})

await t.test('the menu has the other pages and the theme', async (t) => {
  const page = await visit(t, server.url, { ...PHONE, contrast: 'more' })
  await button(page, 'Menu').tap()
  t.same(await menu(page).getByRole('link').allInnerTexts(), ['Lists', 'Stats', 'Settings', 'Help'])
  t.same(await violationsOn(page), [])
  await button(page, 'Switch to the dark theme').tap()
  await page.locator('html[data-theme=dark]').waitFor()
  await page.keyboard.press('Escape')
  await page.locator('button:focus', { hasText: 'Menu' }).waitFor()

  await goTo(page, 'Help')
  await page.locator('main:focus').waitFor()
  await button(page, 'Menu').tap()
  await page.goBack()
  await menu(page).waitFor({ state: 'detached' })
})

await t.test('neither a key nor the tap that closes the menu makes a guess', async (t) => {
  const page = await visit(t, server.url, PHONE)
  const { x, y } = await key(page, 'z').boundingBox()
  await button(page, 'Menu').tap()
  await page.keyboard.press('q')
  await page.touchscreen.tap(x + 10, y + 10)
  await menu(page).waitFor({ state: 'detached' })
  await type(page, 'g')
  t.equal(await guessesOf(page), 'g')
})
