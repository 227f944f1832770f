// For one language, after a build: npx tsx web/test/every-language.long.ts de
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser, OTHER_HOST, PHONE } from './support/browser.js'
import { everythingSaid, misfitsOn, smallPrintOn } from './support/screen-text.js'
import { languagesToTest, plain, textsOf, wordsIn } from './support/texts.js'
import { tour } from './support/tour.js'

t.setTimeout(30 * 60_000)

const visit = await launchBrowser()
const server = await startServer(t, { flags: ['--public-url', `http://${OTHER_HOST}`] })

const wordsOfCatalogue = (language: string) =>
  wordsIn(plain([...textsOf(language).values()].join(' ')))

/** The built-in words, categories and definitions, if the language has any. */
function wordsOfList(language: string) {
  const folder = new URL(`../../dict/${language}/`, import.meta.url)
  if (!existsSync(folder)) return []
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.txt'))
    .flatMap((path) => wordsIn(`${path} ${readFileSync(new URL(path, folder), 'utf8')}`))
}

/** The words that the English interface has, and this language has not. */
function englishTo(language: string) {
  const months = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 15))
  const intlWords = (tag: string) =>
    wordsIn(
      [
        ...months.map((date) => date.toLocaleDateString(tag, { day: 'numeric', month: 'short' })),
        ...months.map((date) => date.toLocaleDateString(tag, { weekday: 'short' })),
        ...['en', 'de', 'es'].map((code) =>
          new Intl.DisplayNames(tag, { type: 'language' }).of(code),
        ),
      ].join(' '),
    )
  const own = new Set([
    ...wordsOfCatalogue(language),
    ...wordsOfList(language),
    ...intlWords(language),
  ])
  return new Set([...wordsOfCatalogue('en'), ...intlWords('en')].filter((word) => !own.has(word)))
}

const keys = textsOf('en')

for (const language of languagesToTest()) {
  await t.test(`${language}: every page fits a phone, in that language alone`, async (t) => {
    t.setTimeout(10 * 60_000)
    const english = englishTo(language)
    const isEnglish = (text: string) =>
      wordsIn(text.replace(/\S*\/\S+/g, '')).some((word) => english.has(word))
    const isKey = (text: string) => keys.has(text)
    const page = await visit(t, server.url, { ...PHONE, locale: language })

    await tour(page, language, async (stop, { isPlaying } = {}) => {
      const said = await everythingSaid(page)
      const [lang, isTall] = await page.evaluate(() => {
        const { lang, scrollHeight } = document.documentElement
        return [lang, scrollHeight > innerHeight]
      })
      const faults = [
        ...(lang === language ? [] : [`its lang is ${lang}`]),
        ...said
          .filter((text) => isEnglish(text) || isKey(text))
          .map((text) => `"${text}" is English`),
        ...(await misfitsOn(page)),
        ...(await smallPrintOn(page)),
        ...(isPlaying && isTall ? ['it needs scrolling'] : []),
      ]
      t.ok(faults.length === 0, [stop, ...faults].join('; '), { diagnostic: false })
    })
  })
}
