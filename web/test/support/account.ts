import type { Page } from 'playwright-core'
import { button, goTo, shows } from './game.js'

export const openSettings = (page: Page) => goTo(page, 'Settings')

export async function saveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Save').click()
  await shows(page, 'Name saved.')
}

export async function createToken(page: Page) {
  await button(page, 'Create a token').click()
  return page.getByRole('textbox', { name: 'Token' }).inputValue()
}

export async function confirm(page: Page, name: string) {
  await button(page, name).click()
  await page.getByRole('dialog').getByRole('button', { name }).click()
}
