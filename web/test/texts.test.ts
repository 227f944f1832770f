import { readdirSync, readFileSync } from 'node:fs'
import { sep } from 'node:path'
import { CombinedError } from '@urql/vue'
import tap from 'tap'
import { REASONS } from '../../api/rules/refusal.js'
import { messageOf } from '../graphql/errors.js'
import { addTexts, capitalise, formatDay, locale, t as translate } from '../locales/i18n.js'
import { inLanguage, runsOf } from '../locales/tagging.js'
import { wordsOf } from '../ui/board.js'
import { catalogueOf, loadEnglish, textsOf } from './support/texts.js'

loadEnglish()

const english = textsOf('en')
const keys = [...english.keys()]

const WEB = new URL('../', import.meta.url)
const KEY = new RegExp(
  `['"\`]((?:${Object.keys(catalogueOf('en')).join('|')})\\.[\\w.]+)(\\$?)`,
  'g',
)

const sources = readdirSync(WEB, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(css|ts|vue)$/.test(path) && !/^test|generated/.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, WEB), 'utf8') }))

/** Each key that the source names. One that ends in a dot is completed at run time. */
const uses = sources.flatMap(({ path, text }) => {
  // In a template, `v-if="game.word"` is an expression and `text="game.clue"` is a key.
  const source = text.replace(/(?<! text)="/g, '= ')
  return [...source.matchAll(KEY)].map(([, key]) => ({ folders: path.split(sep), key }))
})

const names = (use: string, key: string) => (use.endsWith('.') ? key.startsWith(use) : key === use)
// The build reads these, for pages where the game cannot start.
for (const name of ['needsScript', 'notLoaded', 'browserTooOld'])
  uses.push({ folders: ['locales'], key: `common.${name}` })
// The server reads these.
uses.push({ folders: ['cards'], key: 'cards.' })

const isRefusal = (key: string) => key.split('.')[1] === 'refusals'

tap.test('no text is missing or unused', async (t) => {
  t.same(
    uses.filter((use) => !keys.some((key) => names(use.key, key))),
    [],
  )
  t.same(
    keys.filter((key) => !isRefusal(key) && !uses.some((use) => names(use.key, key))),
    [],
  )
})

tap.test('no style sheet has words, which the lint rule would not see', async (t) => {
  const worded = sources.filter(({ text }) => /\scontent: '[^']*\p{L}/u.test(text))
  t.same(
    worded.map(({ path }) => path),
    [],
  )
})

tap.test('a feature uses only the texts that are loaded with its pages', async (t) => {
  const isLoaded = ({ folders, key }) =>
    folders[0] === 'router.ts' || ['common', 'game', ...folders].includes(key.split('.')[0])
  t.same(
    uses.filter((use) => !isLoaded(use)),
    [],
  )
})

// Their code's text says all that a player needs.
const WORDED_BY_CODE = [
  ...['UNKNOWN_GUEST', 'MANAGED_PLAYER', 'TEXT_TOO_LONG', 'TOO_MANY_CONNECTIONS'],
  ...['NO_CREDENTIALS', 'NOT_YOUR_GAME', 'NOT_YOUR_LIST', 'UNKNOWN_GAME', 'NOTHING_TO_WATCH'],
  ...['GAME_ENDED', 'ALL_WORDS_PLAYED', 'MALFORMED_REQUEST', 'INVALID_DOCUMENT'],
  ...['TOO_MANY_REQUESTS', 'TOO_MANY_MESSAGES', 'DATABASE_UNAVAILABLE', 'UNEXPECTED_ERROR'],
  ...['TOO_MUCH_IN_FLIGHT', 'NOTHING_DUE', 'NOTHING_TO_SPELL'],
]
// No request of the web client's can lead to these.
const FOR_PROGRAMS = [
  ...['NO_CHAT', 'REQUEST_ID_TOO_SHORT'],
  ...['PUBLIC_FEED_OFF', 'NO_GAME_YET', 'CONFLICTING_ARGUMENTS', 'BAD_PAGE', 'UNREADABLE_FILE'],
  ...['PAGE_TOO_LARGE', 'TOO_MANY_REVIEWS', 'DOCUMENT_TOO_LARGE', 'TOO_MANY_SUBSCRIPTIONS'],
  ...['TOO_MANY_VALUES', 'TOO_MANY_DOCUMENTS', 'REQUEST_STORES_TOO_MUCH', 'NOT_UTF8'],
  'ANSWER_TOO_LARGE',
]

tap.test('every code, and every reason that a player can meet, has its words', async (t) => {
  const lastOf = (key: string) => key.split('.').at(-1)
  t.same(
    keys
      .filter((key) => key.includes('.byCode.'))
      .map(lastOf)
      .sort(),
    Object.keys(REASONS).sort(),
  )
  t.same(
    [...keys.filter(isRefusal).map(lastOf), ...WORDED_BY_CODE, ...FOR_PROGRAMS].sort(),
    Object.values(REASONS).flat().sort(),
  )
})

tap.test('no text asks a player to do what only a program can', async (t) => {
  const jargon = /\b[a-z]{2,}[A-Z]\w+|\bRun\b|mutation|Authorization|Bearer|\bheader\b/
  t.same(
    [...english].filter(([, text]) => jargon.test(text.replace(/\{\w+\}/g, ''))),
    [],
  )
})

tap.test('a refusal is worded from its reason and values, or else from its code', async (t) => {
  const worded = (code: string, reason: string, values = {}) =>
    messageOf(
      new CombinedError({
        graphQLErrors: [{ message: 'Run it.', extensions: { code, reason, values } }],
      }),
    )
  t.match(worded('LIMIT_EXCEEDED', 'TOO_MANY_WORDS', { limit: 1000 }), 'at most 1,000 words')
  t.match(
    worded('INVALID_GUESS', 'FOREIGN_LETTER', { letter: 'ж', language: 'sv' }),
    /"ж".*Swedish/,
  )
  t.match(worded('RATE_LIMITED', 'TOO_MANY_WRONG_CODES', { seconds: 3301 }), 'in 56 minutes.')
  t.equal(worded('GAME_OVER', 'A_LATER_REASON'), 'This game is over.')
  t.equal(worded('A_LATER_CODE', 'A_LATER_REASON'), english.get('common.errors.unexpected'))
  t.match(messageOf(new CombinedError({ networkError: new Error() })), 'cannot be reached')
})

tap.test('plurals, numbers, dates and capitals are the language’s own', async (t) => {
  t.teardown(() => void (locale.value = 'en'))
  const wins = (count: number) => translate('common.count.wins', { count })
  t.same([0, 1, 1200].map(wins), ['0 wins', '1 win', '1,200 wins'])

  addTexts('ru', 'common', {
    formats: 'ru',
    count: { wins: '{count} победа | {count} победы | {count} побед' },
  })
  locale.value = 'ru'
  t.same([0, 1, 3, 11, 21, 1002].map(wins), [
    '0 побед',
    '1 победа',
    '3 победы',
    '11 побед',
    '21 победа',
    '1\u00a0002 победы',
  ])
  t.match(formatDay('2026-12-25T12:00'), '25 дек')
  t.equal(capitalise('içecek', 'tr'), 'İçecek')
  t.equal(capitalise('άνθρωπος', 'el'), 'Άνθρωπος')
  t.equal(capitalise('ijsjes', 'nl'), 'IJsjes')
  t.equal(capitalise('straße', 'de'), 'Straße')
})

tap.test('a value is only ever text', async (t) => {
  const name = '{count} | $& {name}'
  t.equal(translate('watch.heading', { name }), `Watching ${name}`)
})

tap.test('a stretch in another language keeps it through a sentence', async (t) => {
  t.same(runsOf(translate('game.narration.clue', { clue: inLanguage('ein Bär', 'de') })), [
    { words: 'Clue: ' },
    { words: 'ein Bär', lang: 'de' },
    { words: '.' },
  ])
  t.equal(inLanguage('a bear', 'en'), 'a bear')
})

tap.test('a finished board takes the word’s capitals, if they fit its cells', async (t) => {
  const shown = (board: string, word: string, spelling: string) =>
    wordsOf({ board, word, spelling, status: 'LOST' })[0]
      .map(({ character }) => character)
      .join('')
  t.equal(shown('b-r', 'bär', 'Bär'), 'Bär')
  t.equal(shown('-z---', 'izmir', 'İzmir'), 'İzmir')
  t.equal(shown('-z---', 'izmir', 'I\u0307zmir'), 'izmir')
})

tap.test('no style sheet changes case, which would make `ß` two letters', async (t) => {
  const changing = sources.filter(({ text }) => /text-transform: (?!none)|small-caps/.test(text))
  t.same(
    changing.map(({ path }) => path),
    [],
  )
})
