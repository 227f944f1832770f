// One tour, which at each stop shows the page in every language.
// For one language, after a build: npx tsx web/test/every-language.long.ts de
import t from 'tap'
import { startApp } from '../../api/test/support/app.js'
import { launchBrowser, OTHER_HOST, PHONE } from './support/browser.js'
import { readerOf } from './support/reader.js'
import { everythingSaid, flawsOn } from './support/screen-text.js'
import { languagesToTest, plain, textsOf, wordsIn } from './support/texts.js'
import type { Stop } from './tour/leg.js'
import { PLAYERS_LEGS } from './tour/playing.js'
import { SCHOOL_LEGS } from './tour/school.js'

/** It has the most keys, and so leaves the least room. No other language has its letters. */
const TOURED = 'ru'
/** A Wednesday in September, since their names are long. */
const START = Date.parse('2026-09-23T10:00Z')
const timeout = 15 * 60_000
t.setTimeout(timeout)

const visit = await launchBrowser()

const wordsOfCatalogue = (language: string) =>
  wordsIn(plain([...textsOf(language).values()].join(' ')))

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
  const own = new Set([...wordsOfCatalogue(language), ...intlWords(language)])
  return new Set([...wordsOfCatalogue('en'), ...intlWords('en')].filter((word) => !own.has(word)))
}

const keys = textsOf('en')
// The tour's own comes last, since it goes on in that one.
const languages = languagesToTest().toSorted((a, b) => +(a === TOURED) - +(b === TOURED))
const english = new Map(languages.map((language) => [language, englishTo(language)]))
// A list keeps the name that it was given.
const touredTexts = new Set(
  [...textsOf(TOURED)].flatMap(([key, text]) =>
    key !== 'authoring.form.defaultName' && /\p{sc=Cyrillic}/u.test(text) ? text : [],
  ),
)

function isUntranslated(text: string, language: string) {
  if (keys.has(text) || (language !== TOURED && touredTexts.has(text))) return true
  return wordsIn(text.replace(/\S*\/\S+/g, '')).some((word) => english.get(language).has(word))
}

await t.test('every page fits a phone, in one language at a time', { timeout }, async (t) => {
  const lead = START - Date.now()
  let draws = 0
  const { url } = await startApp(t, {
    lists: [],
    publicUrl: `http://${OTHER_HOST}`,
    now: () => Date.now() + lead,
    random: (bound) => draws++ % bound,
  })
  const page = await visit(t, url, { ...PHONE, locale: TOURED, timezoneId: 'UTC' }, (page) =>
    page.clock.setSystemTime(START),
  )

  /** As when it is chosen in another tab. */
  async function switchTo(language: string, { isUntouched }: Stop) {
    await page.evaluate(async (newValue) => {
      const [key, root] = ['hangman.language', document.documentElement]
      localStorage.setItem(key, newValue)
      dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }))
      while (root.lang !== newValue)
        await new Promise((changed) =>
          new MutationObserver(changed).observe(root, { attributes: true }),
        )
    }, language)
    if (isUntouched) await page.locator(`.keys [lang=${language}]`).first().waitFor()
  }

  async function look(name: string, stop: Stop = {}) {
    for (const language of languages) {
      await switchTo(language, stop)
      const faults = [
        ...(await everythingSaid(page))
          .filter((text) => isUntranslated(text, language))
          .map((text) => `"${text}" is not translated`),
        ...(await flawsOn(page, stop)),
      ]
      t.ok(faults.length === 0, [`${language}: ${name}`, ...faults].join('; '), {
        diagnostic: false,
      })
    }
    await switchTo(TOURED, stop)
  }

  for (const leg of [...PLAYERS_LEGS, ...SCHOOL_LEGS]) await leg(page, readerOf(page, TOURED), look)
})
