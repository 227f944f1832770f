import type { Locator, Page } from 'playwright-core'
import { button, giveUp, ready, result, shows, type } from './support/game.js'
import type { Site } from './support/site.js'

/** Each has a length of its own, so a board tells which word it hides. */
export const WORDS = ['cat', 'frog', 'zebra']

const wordOfLength = (length: number) => WORDS.find((word) => word.length === length) as string

export async function wordOnBoard(page: Page) {
  await ready(page)
  const label = await page.getByRole('img', { name: /^The word/ }).getAttribute('aria-label')
  return wordOfLength(String(label).split(',').length)
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Start').click()
}

/** Plays from a position to the summary. Each word gets the misses first; `lose` is given up. */
export async function finishList(page: Page, { from = 1, misses = '', lose = '' } = {}) {
  for (let position = from; position <= WORDS.length; position++) {
    await shows(page, `Word ${position} of ${WORDS.length}`)
    const word = await wordOnBoard(page)
    await type(page, misses)
    await (word === lose ? giveUp(page) : type(page, word))
    await result(page).waitFor()
    await button(page, position < WORDS.length ? 'Next word' : 'See summary').click()
  }
  await page.getByRole('heading', { name: / guessed / }).waitFor()
}

/** Shares a list through the API, and gives its pages' addresses. */
export async function shareList(
  server: Site,
  text = WORDS.join('\n'),
  name = 'Spelling',
  language = 'en',
) {
  const author = server.client()
  await author.signUp()
  const { shareList } = await author.ask(
    `mutation ($name: String!, $text: String!, $language: String!) {
      shareList(name: $name, text: $text, language: $language) {
        sharedList { resultsId wordList { id } }
      }
    }`,
    { name, text, language },
  )
  const {
    resultsId,
    wordList: { id },
  } = shareList.sharedList
  return {
    id,
    author,
    playUrl: `${server.url}/list/${id}`,
    resultsUrl: `${server.url}/results/${resultsId}`,
  }
}

/** Makes a browser the author's, before it opens a page. */
export const signInAs =
  (server: Site, { token }: { token?: string }) =>
  (page: Page) =>
    page.request.post(`${server.url}/graphql`, {
      data: { query: `mutation { signIn(token: "${token}") { player { id } } }` },
    })

/** A player who uses the API, and has won so many of `WORDS`. */
export async function joinByApi(server: Site, wordListId: string, name?: string, wins = 0) {
  const player = server.client()
  await player.signUp(name)
  for (let won = 0; won < wins; won++) {
    await player.guess(wordOfLength((await player.start({ wordListId })).board.length))
  }
  return player
}

/** Follows the link to the projector in the same tab. */
export async function openProjector(page: Page) {
  const link = page.getByRole('link', { name: 'Projector view' }).first()
  await page.goto(new URL(await link.getAttribute('href'), page.url()).href)
}

export const card = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true })

/** The page's table as rows of text, with each icon as its label. */
export const tableOn = (page: Page | Locator) =>
  page
    .getByRole('table')
    .evaluate((table: HTMLTableElement) =>
      [...table.rows].map((row) =>
        [...row.cells].map((cell) =>
          [cell.querySelector('[role=img]')?.ariaLabel, cell.innerText]
            .join(' ')
            .replace(/\s+/g, ' ')
            .trim(),
        ),
      ),
    )

/** A table's cells arrive after it does. */
export const filledTableOn = (page: Page | Locator, cells: number) =>
  page
    .locator('td [role=img]')
    .nth(cells - 1)
    .waitFor()
    .then(() => tableOn(page))

export const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth)
