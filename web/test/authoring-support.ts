import type { Page } from 'playwright-core'
import { askAs, button, shows } from './support/game.js'

export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
export const words = (page: Page) => field(page, 'Words')
export const linkOn = (page: Page) => field(page, 'Link for players').inputValue()

export async function share(page: Page, text: string) {
  await words(page).fill(text)
  await button(page, 'Create link').click()
}

export async function save(page: Page) {
  await button(page, 'Save changes').click()
  await shows(page, 'The changes are saved.')
}

/** The form's rows that are not dropped, each as its word and clue. */
export async function rowsOn(page: Page) {
  const rows = page.getByRole('region', { name: /to play$/ }).getByRole('listitem')
  await rows.first().waitFor()
  const all = await rows.evaluateAll((items) =>
    items.map((item) =>
      [...item.querySelectorAll<HTMLInputElement>(':is(input, textarea):enabled')].map(
        ({ value }) => value,
      ),
    ),
  )
  return all.filter((row) => row.length > 0)
}

/** Opens the newest list for editing, and gives its rows. */
export async function rowsReadBack(page: Page) {
  await page.getByRole('link', { name: 'Edit', exact: true }).first().click()
  await button(page, 'Save changes').waitFor()
  return rowsOn(page)
}

/** The words of each list that the page's player has shared, newest first. */
export async function storedWords(page) {
  const { mySharedLists } = await askAs(page, '{ mySharedLists { wordList { id } } }')
  return Promise.all(
    mySharedLists.map(async ({ wordList }) => {
      const query = `{ mySharedList(id: "${wordList.id}") { wordsAndClues { word } } }`
      return (await askAs(page, query)).mySharedList.wordsAndClues.map(({ word }) => word)
    }),
  )
}
