import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { addTexts } from '../../locales/i18n.js'

const LOCALES = new URL('../../locales/', import.meta.url)

export const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.includes('.'))

/** Those named after the test file, as in `npx tsx web/test/translations.test.ts de`, or else all. */
export const languagesToTest = () => (process.argv.length > 2 ? process.argv.slice(2) : LANGUAGES)

function readJson(file: URL) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'))
  } catch (error) {
    throw new Error(`${file.pathname}: ${error.message}`, { cause: error })
  }
}

/** A language's files, by feature. */
export function catalogueOf(language: string) {
  const folder = new URL(`${language}/`, LOCALES)
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name.replace('.json', ''), readJson(new URL(name, folder))]),
  )
}

const flatten = (tree: object, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  )

/** A language's texts, by their whole keys. */
export const textsOf = (language: string) => new Map(flatten(catalogueOf(language)))

/** A text without its placeholders and the names of its marks. */
export const plain = (text: string) => text.replace(/\{\w+\}|\[\w+:|\]/g, '')

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? []

const NAMES = ['api', 'csv', 'excel', 'graphiql', 'graphql', 'javascript', 'mb', 'qr', 'utf']

/** The English words that are right in a language too: names, and its file in test/loanwords. */
export function loanwordsOf(language: string) {
  const file = new URL(`../loanwords/${language}.txt`, import.meta.url)
  return [...NAMES, ...(existsSync(file) ? wordsIn(readFileSync(file, 'utf8')) : [])]
}

/** Does for Node what `locales/load.ts` does in a browser. */
export function loadEnglish() {
  for (const [feature, texts] of Object.entries(catalogueOf('en'))) addTexts('en', feature, texts)
}
