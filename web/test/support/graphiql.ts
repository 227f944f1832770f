import type { Page } from 'playwright-core'
import { button } from './game.js'

export const answers = (page: Page, text: RegExp) =>
  page.getByRole('region', { name: 'Result Window' }).getByText(text).first().waitFor()

export const tabs = (page: Page) => page.getByRole('list', { name: 'Select active operation' })

export async function open(page: Page, tab: string) {
  const editor = page.getByRole('region', { name: 'Operation Editor' })
  // GraphiQL draws its tabs before its editor, which misses a choice made in between.
  await editor.locator('.view-line').first().waitFor()
  await tabs(page).getByRole('button', { name: tab, exact: true }).click()
  await editor.getByText(tab, { exact: true }).waitFor()
}

export async function run(page: Page, tab: string) {
  await open(page, tab)
  await button(page, 'Run operation').click()
}
