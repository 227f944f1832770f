import type { Page } from 'playwright-core'
import { goTo } from './game.js'
import { textsOf } from './texts.js'

/** Finds things on a page by the keys of their texts. */
export function readerOf(page: Page, language: string) {
  const texts = textsOf(language)
  const text = (key: string) => {
    if (!texts.has(key)) throw new Error(`${language} has no ${key}`)
    return texts.get(key)
  }
  const pattern = (key: string) =>
    text(key)
      .replace(/\[\w+:|\]/g, '')
      .replace(/[.*+?^$()]/g, '\\$&')
      .replace(/\{\w+\}/g, '.*')
      .replace(/\s*\|\s*/g, '|')
      .replace(/\s+/g, '\\s*')
  const named = (role: Parameters<Page['getByRole']>[0], key: string) =>
    page.getByRole(role, { name: new RegExp(`^(${pattern(key)})$`) }).last()
  return {
    text,
    named,
    press: (key: string) => named('button', key).click(),
    follow: (key: string) => named('link', key).click(),
    open: (name: string) => goTo(page, text(`common.header.links.${name}`)),
    sees: (key: string) =>
      page
        .getByRole('main')
        .getByText(new RegExp(pattern(key)))
        .first()
        .waitFor(),
    ready: () => named('group', 'game.keys.label').waitFor(),
    async guess(word: string) {
      await named('textbox', 'game.word.label').fill(word)
      await page.keyboard.press('Enter')
    },
    async closeDialog() {
      await page.keyboard.press('Escape')
      await page.getByRole('dialog').waitFor({ state: 'detached' })
    },
  }
}
