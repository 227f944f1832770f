import { readdirSync, readFileSync } from 'node:fs'
import { addTexts } from '../../locales/i18n.js'

const LOCALES = new URL('../../locales/', import.meta.url)

export const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.includes('.'))

/** A language's files, by feature. */
export function catalogueOf(language: string) {
  const folder = new URL(`${language}/`, LOCALES)
  return Object.fromEntries(
    readdirSync(folder).map((name) => [
      name.replace('.json', ''),
      JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
    ]),
  )
}

/** Does for Node what `locales/load.ts` does in a browser. */
export function loadEnglish() {
  for (const [feature, texts] of Object.entries(catalogueOf('en'))) addTexts('en', feature, texts)
}
