import { readFileSync } from 'node:fs'
import { parse } from 'acorn'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { OLDEST_BROWSERS } from '../device/oldest-browsers.js'
import { launchBrowser } from './support/browser.js'
import { gameAssets, readBuilt } from './support/built-files.js'
import { lacksInScripts, lacksInStyles } from './support/compatibility.js'
import { catalogueOf, LANGUAGES } from './support/texts.js'

const built = (ending: string) =>
  gameAssets()
    .filter((path) => path.endsWith(ending))
    .map(readBuilt)

/** Each is asked for before it is used. The tests in engines/ play without them. */
const GUARDED = [
  // Vue and vue-router
  ...['.cancelIdleCallback', '.requestIdleCallback', '.startViewTransition', 'MathMLElement'],
  // VueUse
  ...['.devicePixelContentBoxSize', '.permissions', '.readText', '.wakeLock', 'ClipboardItem'],
  // A room's signal
  '.vibrate',
  // Readers and writers of files
  ...['.toBase64', 'Error.captureStackTrace'],
]
/** Fields of plain data, which only share a name with something new. */
const NAMESAKES = ['.displayName', '.incremental', '.variants']

/** A browser that skips these shows the same page, a little less polished. */
const POLISH = [
  ...['text-wrap', 'text-wrap-style', 'scrollbar-width', ':selection', 'text-size-adjust'],
  ...['align-content: safe', 'field-sizing', 'orphans', 'widows'],
  ...['ascent-override', 'descent-override', 'line-gap-override', 'size-adjust'],
  // An iPad has no use for these.
  ...['cursor: default', 'cursor: pointer', 'cursor: progress', 'resize'],
  ...['@media (forced-colors)', 'forced-color-adjust'],
]

const except = (found: string[], allowed: string[]) =>
  found.filter((name) => !allowed.includes(name))

t.test(
  'the built scripts, libraries too, need nothing that the oldest browsers lack',
  async (t) => {
    t.match(built('.js').join(''), 'connection_init', 'the scripts were found')
    t.same(except(lacksInScripts(built('.js')), [...GUARDED, ...NAMESAKES]), [])
  },
)

t.test('nor do the styles, outside @supports', async (t) => {
  t.match(built('.css').join(''), '--paper', 'the styles were found')
  t.same(except(lacksInStyles(built('.css').join('')), POLISH), [])
})

t.test('those checks know what is too new from what is not', async (t) => {
  for (const [script, ...found] of [
    ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
    ['Object.groupBy(a, b); a.toSorted()', '.toSorted', 'Object.groupBy'],
    ['a.requestSubmit(); new CompressionStream(b)', '.requestSubmit', 'CompressionStream'],
    ['a = RegExp(`(?<!a)b`); b = RegExp("a", "v")', 'lookbehind', 'the v flag'],
    ['await a; class B { static {} }', 'a static block', 'top-level await'],
    ['h("p", { popover: "" })', '[popover]'],
    ['async () => (await structuredClone(a.at(1))).findLast(b).showModal()'],
  ])
    t.same(lacksInScripts([script]), found, script)

  for (const [sheet, ...found] of [
    ['@container (a) { a { top: 1cqi } }', '@container', 'cqi'],
    ['a { color: color-mix(in srgb, red, tan); overflow: clip }', 'color-mix()', 'overflow: clip'],
    [
      '@media (width < 1px) { a { b:user-invalid { top: 0 } } }',
      ':user-invalid',
      '@media with a range',
      'nesting',
    ],
    ['::backdrop { color: var(--a) }', 'var() in ::backdrop'],
    ['a:has(:focus-visible) { top: 1dvh } @supports (top: 1lh) { a { top: 1lh } }'],
  ])
    t.same(lacksInStyles(sheet), found, sheet)
})

t.test('the manual names the oldest browsers', async (t) => {
  const manual = readFileSync(new URL('../../docs/playing.md', import.meta.url), 'utf8')
  for (const [name, version] of Object.entries(OLDEST_BROWSERS))
    t.match(manual, `${name} ${version}`)
})

const visit = await launchBrowser()
const server = await startServer(t)

t.test('a browser that is older still is told so, in its language', async (t) => {
  t.doesNotThrow(() => parse(readBuilt('browser-check.js'), { ecmaVersion: 5 }), 'in ES5')
  const language = LANGUAGES.at(-1)
  const english = catalogueOf('en').common.browserTooOld
  for (const [locale, text, ageing] of [
    ['ja-JP', english, 'delete window.CSS'],
    [
      language,
      catalogueOf(language).common.browserTooOld,
      'CSS.supports = (a) => !/:modal/.test(a)',
    ],
  ]) {
    const page = await visit(t, `${server.url}/daily`, { locale }, (page) =>
      page.addInitScript(ageing),
    )
    const message = text.replace('{browsers}', 'Safari 15.6, Chrome 108, Firefox 121')
    await page.getByText(message).waitFor()
    await page.waitForLoadState('networkidle')
    t.equal(await page.locator('body').innerText(), message, locale)
    t.same(await page.context().cookies(), [], 'and no game has started')
  }
})
