import type { Page } from 'playwright-core'
import { button, goTo, shows } from './game.js'

export const openSettings = (page: Page) => goTo(page, 'Settings')

/** The link to the player's own watch page, which is in Settings. */
export async function shareLive(page: Page) {
  // The first game creates the player.
  await page.locator('.scene').waitFor()
  await openSettings(page)
  return page.getByRole('link', { name: 'Share live' })
}

export async function saveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Save').click()
  await shows(page, 'Name saved.')
}

export async function createToken(page: Page) {
  const create = button(page, 'Create a token')
  if (!(await create.isVisible())) await page.getByText('A token for bots').click()
  await create.click()
  return page.getByRole('textbox', { name: 'Token' }).inputValue()
}

export async function confirm(page: Page, name: string) {
  await button(page, name).click()
  await page.getByRole('dialog').getByRole('button', { name }).click()
}
