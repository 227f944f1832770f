import jsQR from 'jsqr'
import type { Locator, Page } from 'playwright-core'
import { pixelsOf } from './pixels.js'

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

/** Follows a link of the header, through its menu where the screen is narrow. */
export async function goTo(page: Page, name: string) {
  const header = page.getByRole('banner')
  const link = header.getByRole('link', { name, exact: true })
  await header.waitFor()
  if (!(await link.isVisible())) await header.locator('[aria-haspopup]').click()
  await link.click()
}

export const key = (page: Page, letter: string) =>
  page
    .getByRole('group', { name: 'Letters' })
    .getByRole('button', { name: new RegExp(`^${letter}(,|$)`) })

export const ready = (page: Page) => page.getByRole('group', { name: 'Letters' }).waitFor()

export const result = (page: Page) => page.getByRole('region', { name: 'Result' })

export const shows = (page: Page, text: string | RegExp) =>
  page.getByRole('main').getByText(text).first().waitFor()

/** Waits until a screen reader would find this board. A `-` is a hidden letter. */
export function boardIs(page: Page, board: string) {
  const spoken = [...board].map(
    (character) => ({ '-': 'blank', ' ': 'space' })[character] ?? character,
  )
  return page.getByRole('img', { name: `The word: ${spoken.join(', ')}`, exact: true }).waitFor()
}

/** The number shown under a label such as "Total score". */
export async function figure(page: Page, label: string) {
  const text = await page.locator(`dt:text-is("${label}") + dd`).first().innerText()
  return parseInt(text.replace('−', '-'))
}

/** Waits until every key pressed so far has been answered. */
const settled = (page: Page) =>
  button(page, /, sending$/)
    .first()
    .waitFor({ state: 'detached' })

export async function type(page: Page, letters: string) {
  await ready(page)
  await page.keyboard.type(letters)
  await settled(page)
}

export async function guessWord(page: Page, word: string) {
  await page.getByLabel('The whole word').fill(word)
  await page.keyboard.press('Enter')
}

export async function giveUp(page: Page) {
  await button(page, 'Give up').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click()
  await result(page).waitFor()
}

type Selects = Partial<Record<'Word list' | 'Category' | 'Attempts', string>>

export async function submitOptions(page: Page, selects: Selects, ...radios: string[]) {
  await button(page, /^Game options/).click()
  for (const [name, value] of Object.entries(selects))
    await page.getByRole('combobox', { name }).selectOption(value)
  for (const name of radios) await page.getByRole('radio', { name }).check()
  await button(page, /Start game|Take the loss and start/).click()
}

/** Starts a game with these options. */
export async function choose(page: Page, selects: Selects, ...radios: string[]) {
  await submitOptions(page, selects, ...radios)
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

/** A request with the browser's cookie that the page knows nothing of. */
export async function askAs(page: Page, query: string) {
  const response = await page.request.post(new URL('/graphql', page.url()).href, {
    data: { query },
  })
  const { data, errors } = await response.json()
  if (errors) throw new Error(JSON.stringify(errors))
  return data
}

export const guessElsewhere = (page: Page, text: string) =>
  askAs(page, `mutation { guess(text: "${text}") { outcome } }`)

export async function guessesOf(page: Page) {
  const { me } = await askAs(page, '{ me { currentGame { guesses { text } } } }')
  return me.currentGame.guesses.map(({ text }: { text: string }) => text).join('')
}

/** Reads the QR code from the screen's own pixels. */
export async function scanQrCode(page: Page, within: Page | Locator = page) {
  const png = await within.getByRole('img', { name: /^QR code/ }).screenshot()
  const { pixels, width, height } = await pixelsOf(page, png)
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data
}

/** What the clipboard holds, found by pasting, which works over plain HTTP too. */
export async function paste(page: Page) {
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus())
  await page.keyboard.press('ControlOrMeta+V')
  return page.locator('textarea').inputValue()
}

/** Collects a page's console errors and uncaught exceptions. */
export function collectErrors(page: Page, errors: string[] = []) {
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.on('pageerror', (error) => errors.push(error.message))
  return errors
}
