import type { Page } from 'playwright-core'
import t from 'tap'
import { words } from './authoring-support.js'
import {
  finishList,
  giveName,
  joinByApi,
  openProjector,
  scrollsSideways,
  shareList,
  WORDS,
} from './lists-support.js'
import { layoutShift, violationsOn } from './support/audits.js'
import { launchBrowser, LAPTOP, OTHER_HOST, PHONE } from './support/browser.js'
import { button, collectErrors, ready, shows } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)
const url = `http://${OTHER_HOST}:${server.port}`

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click()

async function openDialog(page: Page, name: string) {
  await page.keyboard.press('Escape')
  await button(page, name).click()
  await page.getByRole('dialog').waitFor()
}

/** One visit through every page and state, with the longest names that are allowed. */
const TOUR: Record<string, (page: Page) => Promise<unknown>> = {
  'the form': (page) => button(page, 'Create link').waitFor(),
  async 'a refusal'(page) {
    await words(page).fill('x')
    await button(page, 'Create link').click()
    await page.getByRole('alert').waitFor()
  },
  async 'a preview'(page) {
    await words(page).fill(['word,clue', ...WORDS, 'w'.repeat(70)].join('\n'))
    await page.getByText('Choose how the text is read').click()
    await shows(page, '3 words to play')
  },
  async 'a new list'(page) {
    await page.getByLabel('List name').fill('W'.repeat(80))
    await button(page, 'Create link').click()
    await button(page, 'Copy').waitFor()
  },
  'its link': (page) => openDialog(page, 'Invite'),
  'deleting it': (page) => openDialog(page, 'Delete'),
  async 'results with no player'(page) {
    await page.keyboard.press('Escape')
    await follow(page, 'Follow results')
    await shows(page, 'Nobody has started yet')
  },
  'the projector with no player': (page) =>
    openProjector(page).then(() => shows(page, 'Scan to play')),
  async 'giving a name'(page) {
    await page.goBack()
    await follow(page, 'Try it yourself')
    await shows(page, 'What is your name?')
  },
  'a game': (page) => giveName(page, 'W'.repeat(40)).then(() => ready(page)),
  async continuing(page) {
    // As in a new tab.
    await page.evaluate('sessionStorage.clear()')
    await page.reload()
    await giveName(page, 'W'.repeat(40))
    await button(page, /^Continue as/).waitFor()
  },
  async 'the summary'(page) {
    await button(page, /^Continue as/).click()
    await finishList(page, { misses: 'q', lose: 'frog' })
  },
  results: (page) => page.goBack().then(() => button(page, 'Save CSV').waitFor()),
  'the results link': (page) => openDialog(page, 'Results link'),
  'a player': (page) => openDialog(page, `More about ${'W'.repeat(40)}`),
  async 'the projector'(page) {
    await page.keyboard.press('Escape')
    await openProjector(page)
    await shows(page, 'Scan to play')
  },
  'a dead list': (page) => page.goto(`${url}/list/unknown`).then(() => shows(page, 'is gone')),
  'dead results': (page) => page.goto(`${url}/results/unknown`).then(() => shows(page, 'are gone')),
}

await t.test('axe-core finds nothing in either theme, and all fits', async (t) => {
  const errors: string[] = []
  // "More contrast" only takes the grain off the paper, through which axe-core cannot judge colours.
  const page = await visit(t, `${url}/lists`, { ...PHONE, contrast: 'more' }, async (page) =>
    collectErrors(page, errors),
  )
  const looks = [
    { colorScheme: 'light', viewport: PHONE.viewport } as const,
    { colorScheme: 'dark', viewport: LAPTOP.viewport } as const,
  ]
  for (const [name, arrive] of Object.entries(TOUR)) {
    await arrive(page)
    for (const { colorScheme, viewport } of looks) {
      await page.setViewportSize(viewport)
      await page.emulateMedia({ colorScheme })
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor()
      await page.evaluate(
        'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
      )
      t.same(await violationsOn(page), [], `${name}, ${colorScheme}`)
      t.equal(await scrollsSideways(page), false, `${name} fits ${viewport.width} pixels`)
    }
    // The next stop begins as this one ends, which saves a change.
    looks.reverse()
  }
  t.same(errors, [], 'and the console has no errors')
})

await t.test('nothing shifts as a page loads', async (t) => {
  const { id, playUrl, resultsUrl } = await shareList(server)
  await joinByApi(server, id, 'Ada', 2)
  for (const [address, last] of [
    [`${url}/lists`, 'Create link'],
    [playUrl, 'What is your name?'],
    [resultsUrl, 'Guessed by'],
    [`${resultsUrl.replace(server.url, url)}?projector`, 'Scan to play'],
  ]) {
    const page = await visit(t, address)
    await shows(page, last)
    t.equal(await layoutShift(page), 0, last)
  }
})
