import type { Page } from 'playwright-core'
import t from 'tap'
import { shareLive } from './support/account.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser, LAPTOP, OTHER_HOST, PHONE } from './support/browser.js'
import {
  button,
  collectErrors,
  giveUp,
  guessWord,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })
const url = `http://${OTHER_HOST}:${server.port}`

const other = server.client()
await other.signUp()

/** One visit through every page and state. Each step leaves the page ready to be checked. */
const TOUR: Record<string, (page: Page) => Promise<unknown>> = {
  'a game in progress': (page) => type(page, 'gzx'),
  'the options': (page) =>
    button(page, /^Game options/)
      .click()
      .then(() => page.getByRole('dialog').waitFor()),
  'a question': (page) =>
    page.keyboard.press('Escape').then(() => button(page, 'New game').click()),
  'a warning': (page) => page.keyboard.press('Escape').then(() => guessWord(page, 'cat')),
  watching: (page) =>
    shareLive(page)
      .then((link) => link.click())
      .then(() => button(page, 'Copy').waitFor()),
  'the overlay': (page) =>
    page.goto(`${page.url()}?overlay`).then(() => shows(page, 'Attempts left')),
  'a win': (page) =>
    page
      .goto(url)
      .then(() => type(page, 'proamin'))
      .then(() => result(page).waitFor()),
  'the review': (page) =>
    button(page, 'Review')
      .click()
      .then(() => page.getByRole('table').waitFor()),
  'the daily word': (page) => page.goto(`${url}/daily`).then(() => ready(page)),
  'a loss': giveUp,
  statistics: (page) => page.goto(`${url}/stats`).then(() => shows(page, 'History')),
  async settings(page) {
    await page.goto(`${url}/settings`)
    await button(page, 'Show link and QR code').click()
    await button(page, 'Copy').waitFor()
  },
  'signing in': (page) =>
    page.goto(`${url}/sign-in#${other.token}`).then(() => shows(page, 'Switch player?')),
  help: (page) => page.goto(`${url}/help`).then(() => shows(page, 'How to play')),
  'a dead link': (page) =>
    page.goto(`${url}/nowhere`).then(() => shows(page, 'There is no page here')),
}

for (const [colorScheme, screen] of [
  ['light', PHONE],
  ['dark', LAPTOP],
] as const) {
  await t.test(`axe-core finds nothing in the ${colorScheme} theme`, async (t) => {
    const errors: string[] = []
    // "More contrast" only takes the grain off the paper, through which axe-core cannot judge colours.
    const page = await visit(t, url, { ...screen, colorScheme, contrast: 'more' }, async (page) =>
      collectErrors(page, errors),
    )
    for (const [name, arrive] of Object.entries(TOUR)) {
      await arrive(page)
      t.same(await violationsOn(page), [], name)
    }
    t.same(errors, [], 'and the console has no errors')
  })
}
