import { readdirSync, readFileSync } from 'node:fs'
import type { Plugin } from 'vite'
import { OLDEST_BROWSERS } from './oldest-browsers.js'

const LOCALES = new URL('../locales/', import.meta.url)

function messageIn(language: string): string {
  const common = readFileSync(new URL(`${language}/common.json`, LOCALES), 'utf8')
  const { browserTooOld } = JSON.parse(common) as { browserTooOld: string }
  const browsers = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '))
  return browserTooOld.replace('{browsers}', browsers.join(', '))
}

/** Gives public/browser-check.js its message in each language, at an address that never changes. */
export const tooOldMessages: Plugin = {
  name: 'too-old-messages',
  generateBundle() {
    const messages = readdirSync(LOCALES, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [name, messageIn(name)])
    const source = JSON.stringify(Object.fromEntries(messages))
    this.emitFile({ type: 'asset', fileName: 'too-old.json', source })
  },
}
