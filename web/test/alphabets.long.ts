import type { Page } from 'playwright-core'
import t from 'tap'
import { LANGUAGES, languageOf } from '../../api/rules/language.js'
import { keyRows } from '../game/keyboard.js'
import { warningFor } from '../game/letters.js'
import { launchBrowser, PHONE } from './support/browser.js'
import {
  boardIs,
  button,
  figure,
  goTo,
  guessesOf,
  guessWord,
  key,
  ready,
  shows,
  type,
} from './support/game.js'
import { startSite } from './support/site.js'
import { loadEnglish } from './support/texts.js'

loadEnglish()

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'nl=woorden.txt': 'ijsbeer' } })

await t.test('a digraph is not warned of as a wrong word, unless it would be one', async (t) => {
  const puzzleOf = (language: string, board: string) => {
    const { keys, digraphs } = languageOf(language)
    return { keys, digraphs, board, guesses: [], wordList: { language } }
  }
  for (const { code, digraphs } of LANGUAGES)
    for (const text of digraphs) t.equal(warningFor(text, puzzleOf(code, '-------')), null, text)
  t.match(warningFor('ij', puzzleOf('en', '-------')), 'That has 2 letters')
  t.match(warningFor('ij', puzzleOf('nl', 'e-')), 'does not fit')
})

await t.test('typing the Dutch ij costs nothing, and says how to guess it', async (t) => {
  const page = await visit(t, server.url)
  for (const [index, text] of ['ij', 'IJ', 'ĳ'].entries()) {
    await guessWord(page, text)
    await shows(page, '"ij" takes more than one key here')
    t.equal(await button(page, 'Guess anyway').count(), 0, text)
    await type(page, 'ijs'[index])
  }
  await boardIs(page, 'ijs----')
  t.equal(await guessesOf(page), 'ijs')
  t.equal(await figure(page, 'Attempts left'), 10)
})

await t.test('in either order, every key of every alphabet is there once', async (t) => {
  for (const { code, alphabet } of LANGUAGES) {
    const [inOrder, keyboard] = (['alphabet', 'keyboard'] as const).map((order) =>
      keyRows(alphabet, code, order),
    )
    t.strictSame(inOrder.flat(), alphabet, code)
    t.strictSame(keyboard.flat().sort(), [...alphabet].sort(), code)
    const fits = (rows: string[][]) =>
      rows.length <= 4 && rows.every(({ length }) => length >= 3 && length <= 12)
    t.ok(fits(inOrder) && fits(keyboard), `${code} fits a phone`)
  }
})

await t.test('the keyboard is the language’s own', async (t) => {
  const keyboards = {
    en: 'qwertyuiop asdfghjkl zxcvbnm',
    es: 'qwertyuiop asdfghjklñ zxcvbnm',
    de: 'qwertzuiopß asdfghjkl yxcvbnm',
    fr: 'azertyuiop qsdfghjklm wxcvbnæœ',
    pl: 'ąćęłńóśźż qwertyuiop asdfghjkl zxcvbnm',
    tr: 'ertyuıopğü asdfghjklşi zcvbnmöç',
    el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
    ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  }
  for (const [code, keyboard] of Object.entries(keyboards)) {
    const rows = keyRows(languageOf(code).alphabet, code, 'keyboard')
    t.equal(rows.map((row) => row.join('')).join(' '), keyboard, code)
  }
})

/** The keys as the eye meets them, with a space where a lower row starts. */
async function keysOn(page: Page) {
  await ready(page)
  return page
    .locator('.keys button')
    .evaluateAll((keys: HTMLElement[]) =>
      keys
        .map(
          (key, index) => (key.offsetTop > keys[index - 1]?.offsetTop ? ' ' : '') + key.innerText,
        )
        .join(''),
    )
}

await t.test('the order of the keys is a setting, and is remembered', async (t) => {
  const page = await visit(t, server.url, PHONE)
  t.equal(await keysOn(page), 'abcdefghi jklmnopqr stuvwxyz')
  await goTo(page, 'Settings')
  await page.getByRole('radio', { name: 'As on a keyboard' }).check()
  await page.goto(server.url)
  t.equal(await keysOn(page), 'qwertyuiop asdfghjkl zxcvbnm')
  await key(page, 'e').tap()
  await boardIs(page, '----ee-')
})
