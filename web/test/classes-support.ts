import type { Page } from 'playwright-core'
import { WORDS, wordOnBoard } from './lists-support.js'
import { button, giveUp, guessWord, result, shows } from './support/game.js'

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name, exact: true })

export async function makeClass(page: Page, name: string, register: string) {
  await page.getByLabel('Name of the class').fill(name)
  await page.getByLabel('Pupils’ names').fill(register)
  await button(page, 'Make the class').click()
}

export const cardOn = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: button(page, `Card and name: ${name}`) })

export const digitsOf = (page: Page, name: string) =>
  cardOn(page, name)
    .getByText(/^\d{4} \d{4} \d{4}$/)
    .innerText()

export const typeCard = (page: Page, digits: string) =>
  page.getByRole('textbox', { name: 'Code' }).pressSequentially(digits)

export const greets = (page: Page, name: string) =>
  page.getByRole('heading', { name: `Hello, ${name}!` }).waitFor()

/** Plays these positions of a list of `WORDS`. "frog" can be given up, or misspelt first. */
export async function playWords(page: Page, positions: number[], frog?: 'lose' | 'misspell') {
  for (const position of positions) {
    await shows(page, `Word ${position} of ${WORDS.length}`)
    const word = await wordOnBoard(page)
    if (word === 'frog' && frog === 'misspell') {
      await guessWord(page, 'frug')
      await shows(page, 'frug')
    }
    await (word === 'frog' && frog === 'lose' ? giveUp(page) : guessWord(page, word))
    await result(page).waitFor()
    await button(page, position < WORDS.length ? 'Next word' : 'See summary').click()
  }
}

/** Resolves once a pupil's row of the grid has this text. */
export const rowShows = (page: Page, name: string, text: string | RegExp) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByText(text)
    .first()
    .waitFor()
