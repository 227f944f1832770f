import { readdirSync, readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import t, { type Test } from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser, OTHER_HOST } from './support/browser.js'
import { gameAssets } from './support/built-files.js'
import { boardIs, collectErrors, goTo, ready, shows, type } from './support/game.js'
import {
  clearHttpCache,
  languageSwitch,
  storedIn,
  storedPaths,
  WITH_WORKER,
} from './support/offline.js'
import { pixelsOf } from './support/pixels.js'
import { readerOf } from './support/reader.js'
import { startSite } from './support/site.js'
import { catalogueOf } from './support/texts.js'

const visit = await launchBrowser()
const lists = { 'one.txt': 'programming' }

const WEB = new URL('../', import.meta.url)
/** An address for each route, so that a new page is tested too. */
const PAGES = readdirSync(WEB, { recursive: true, encoding: 'utf8' })
  .filter((path) => /route[rs]\.ts$/.test(path))
  .flatMap((path) => [...readFileSync(new URL(path, WEB), 'utf8').matchAll(/path: '(\/.*?)'/g)])
  .map(([, route]) => route.replace(/:\w+(?:\((\w*).*?\))?\??/g, (_, choice) => choice || 'a1'))

/** Notes every address that the page or its worker asks for. */
function watchRequests(paths: string[]) {
  return async (page: Page) =>
    page.context().on('request', (request) => paths.push(new URL(request.url()).pathname.slice(1)))
}

const unique = (paths: string[], pattern: RegExp) =>
  [...new Set(paths.flatMap((path) => pattern.exec(path)?.[1] ?? []))].sort()
const languagesIn = (paths: string[]) => unique(paths, /texts-\w+\/(\w+)/)
const fontsIn = (paths: string[]) => unique(paths, /playpen-sans-(.*)-wght/)

async function openOffline(t: Test, page: Page, addresses: string[], language: string) {
  const needs = Object.values(catalogueOf(language).common.offline)
  const failed: string[] = []
  page.on('requestfailed', (request) => failed.push(request.url()))
  page.on('pageerror', (error) => failed.push(error.message))
  await clearHttpCache(page)

  for (const address of addresses) {
    await page.goto(address)
    t.ok(needs.includes(await page.locator('main > .note[role=status]').innerText()), address)
    await page.evaluate(() => document.fonts.ready)
  }
  t.equal(await page.locator('html').getAttribute('lang'), language)
  t.same(
    failed.filter((url) => !url.endsWith('/graphql')),
    [],
  )
}

// Storing the game is costly, so these tests follow one visitor.
const server = await startServer(t, { lists })
const asked: string[] = []
const page = await visit(t, server.url, WITH_WORKER, watchRequests(asked))

const isCode = (path: string) => /^assets.*\.(js|css)$/.test(path)
const code = gameAssets().filter(isCode).sort()

await t.test('one visit stores all of the game, and nothing else', async (t) => {
  await type(page, 'g')
  await storedIn(page, 'en')
  const stored = await storedPaths(page)
  t.same(stored.filter(isCode).sort(), code, 'all of the game is stored')
  t.same([...new Set(asked.filter(isCode))].sort(), code, 'and none of GraphiQL is fetched')
  t.same([languagesIn(asked), fontsIn(asked)], [['en'], ['latin']])

  await page.goto(`${server.url}/graphiql`)
  await page.locator('.graphiql-container').waitFor()
  t.match(await (await page.goto(`${server.url}/licenses.txt`)).text(), '@urql/core')
  t.same(await storedPaths(page), stored, 'nor is GraphiQL stored once it has been opened')
})

await t.test('every page then opens with no server, and says what needs one', async (t) => {
  await server.stop()
  t.ok(PAGES.includes('/results/a1') && PAGES.includes('/watch/game/a1'), PAGES.join(' '))
  const addresses = PAGES.flatMap((path) => (path.endsWith('/overlay') ? [] : server.url + path))
  await openOffline(t, page, addresses, 'en')

  await goTo(page, 'Stats')
  await shows(page, 'Your stats are kept on the server')
  await goTo(page, 'Play')
  await shows(page, 'Playing needs a network')
  await server.start()
  await boardIs(page, '---g------g')
  t.equal(await page.getByText('needs a network').count(), 0, 'the game comes back by itself')
})

await t.test('a switch of language stores that language and its letters', async (t) => {
  await goTo(page, 'Settings')
  await languageSwitch(page).selectOption('ru')
  await storedIn(page, 'ru')
  t.same(languagesIn(asked), ['en', 'ru'])
  const stored = await storedPaths(page)
  t.same([languagesIn(stored), fontsIn(stored)], [['ru'], ['cyrillic', 'latin']])
  t.same(stored.filter(isCode).sort(), code, 'with the code of every page')
  // Only the server reads the texts of links' cards.
  const features = Object.keys(catalogueOf('ru')).filter((name) => name !== 'cards')
  t.same(unique(stored, /\/ru\/(.+)\.json$/), features.sort(), 'and its texts')

  await server.stop()
  await openOffline(t, page, [server.url, `${server.url}/settings`], 'ru')
})

await t.test('a server that never answers is not waited for', async (t) => {
  await server.start()
  process.kill(server.pid(), 'SIGSTOP')
  await page.goto(`${server.url}/help`)
  await t.resolves(readerOf(page, 'ru').sees('help.programmers'), 'the stored page opens')
  await page.close()
})

await t.test('plain HTTP under a name plays with no worker', async (t) => {
  const server = await startSite(t, { lists })
  const errors: string[] = []
  const site = `http://${OTHER_HOST}:${server.port}`
  const page = await visit(t, site, WITH_WORKER, async (page) => collectErrors(page, errors))
  await type(page, 'g')
  await boardIs(page, '---g------g')
  t.same([errors, page.context().serviceWorkers()], [[], []])
})

await t.test('a page whose texts do not come says so', async (t) => {
  const server = await startSite(t, { lists })
  const page = await visit(t, server.url, {}, (page) =>
    page.route('**/game.json', (route) => route.abort()),
  )
  await page.getByText('Hangman could not load').waitFor()
  t.pass('in place of a blank page')
})

await t.test('the game can be installed, with icons that survive a mask', async (t) => {
  const server = await startSite(t, { lists })
  const page = await visit(t, server.url)
  await ready(page)
  const session = await page.context().newCDPSession(page)
  const { errors, data } = await session.send('Page.getAppManifest')
  t.same(errors, [])
  const manifest = JSON.parse(data)
  t.has(manifest, { name: 'Hangman', start_url: '/', display: 'standalone' })

  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href')
  const icons = [...manifest.icons, { src: apple, sizes: '180x180', purpose: 'apple' }]
  t.same(
    icons.map(({ sizes, purpose = 'any' }) => `${purpose} ${sizes}`),
    ['any 192x192', 'any 512x512', 'maskable 512x512', 'apple 180x180'],
  )
  for (const { src, sizes, purpose } of icons) {
    const png = Buffer.from(await (await fetch(server.url + src)).arrayBuffer())
    const { pixels, width, height } = await pixelsOf(page, png)
    t.equal(`${width}x${height}`, sizes)
    if (purpose) t.equal(pixels[3], 255, `${src} fills its corners`)
    if (purpose !== 'maskable') continue
    const isOutside = (index: number) =>
      Math.hypot((index % width) - width / 2, index / width - height / 2) > 0.4 * width
    t.ok(
      pixels.every((value, at) => !isOutside(at >> 2) || value === pixels[at % 4]),
      'the drawing is inside the circle that every mask keeps',
    )
  }
})
