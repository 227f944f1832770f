import { createRequire } from 'node:module'
import { openSync } from 'fontkit'
import t from 'tap'
import { LANGUAGES, languageOf } from '../../api/rules/language.js'
import { MOST_LETTERS } from '../../api/rules/solver/letter-set.js'
import { charactersOf } from '../lib/cldr.js'
import { projectFile } from './support.js'

/** The characters that a face of the style sheet is both asked for and able to draw. */
function drawnBy(face: string) {
  const [, file] = /url\('(.+?)'\)/.exec(face) ?? []
  if (!file) return []
  const ranges = [...face.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(([, first, last = first]) => [
    parseInt(first, 16),
    parseInt(last, 16),
  ])
  const font = openSync(createRequire(import.meta.url).resolve(file))
  return font.characterSet
    .filter((point) => font.hasGlyphForCodePoint(point))
    .filter((point) => ranges.some(([first, last]) => first <= point && point <= last))
    .map((point) => String.fromCodePoint(point))
}

t.test('the typeface has every letter of every language, in both cases', async (t) => {
  const drawn = new Set(projectFile('web/styles/fonts.css').split('@font-face').flatMap(drawnBy))
  const missingIn = (code: string, keys: readonly string[] = []) => {
    const letters = [...keys, ...charactersOf(code).own].join('')
    // A capital may come with a loose accent, as the Greek ΐ does.
    const capitals = letters.toLocaleUpperCase(code).replace(/\p{M}/gu, '')
    return [...letters, ...capitals].filter((letter) => !drawn.has(letter))
  }
  t.notSame(missingIn('kk'), [], 'Kazakh is left out, since it does not')
  for (const { code, alphabet } of LANGUAGES) t.strictSame(missingIn(code, alphabet), [], code)
})

t.test('there are at least 30 languages, each with a key for all its letters', async (t) => {
  t.ok(LANGUAGES.length >= 30)
  for (const { code, keyOf, alphabet } of LANGUAGES) {
    const keyless = charactersOf(code).own.filter((letter) => !keyOf.has(letter))
    t.strictSame(keyless, [], code)
    t.ok(alphabet.length <= MOST_LETTERS, `the solver can hold ${code}`)
  }
})

t.test('the alphabets that stored games rely on stay as they are', async (t) => {
  const latin = 'abcdefghijklmnopqrstuvwxyz'
  const alphabets = {
    ...Object.fromEntries(['en', 'it', 'pt', 'nl'].map((code) => [code, latin])),
    sv: `${latin}åäö`,
    de: latin.replace('s', 'sß'),
    es: latin.replace('n', 'nñ'),
    fr: latin.replace('a', 'aæ').replace('o', 'oœ'),
    tr: 'abcçdefgğhıijklmnoöprsştuüvyz',
    el: 'αβγδεζηθικλμνξοπρστυφχψω',
    ru: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  }
  for (const [code, letters] of Object.entries(alphabets)) {
    t.equal(languageOf(code).alphabet.join(''), letters, code)
  }
})

t.test('the manual has a row for every language', async (t) => {
  const codes = [...projectFile('docs/word-lists.md').matchAll(/^\| `(\w\w)` /gm)]
  t.strictSame(codes.map(([, code]) => code).sort(), LANGUAGES.map(({ code }) => code).sort())
})
