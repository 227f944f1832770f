import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Page } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { newFolder } from '../../api/test/support/folder.js'
import { until } from '../../api/test/support/until.js'
import { launchBrowser, OTHER_HOST } from './support/browser.js'
import { boardIs, goTo, shows, type } from './support/game.js'
import {
  clearHttpCache,
  languageSwitch,
  storedIn,
  storedPaths,
  WITH_WORKER,
} from './support/offline.js'
import { push, roomsOn } from './support/rooms.js'

const visit = await launchBrowser()

const NEXT = 'next_'

/** Gives the command of a release that shares no asset with this one. */
function makeNextRelease() {
  const root = newFolder()
  const filter = (path: string) => !/\.(gz|br)$/.test(path)
  for (const path of ['package.json', 'schema.graphql', 'dist/api', 'dist/web'])
    cpSync(path, join(root, path), { recursive: true, filter })
  for (const path of ['node_modules', 'dist/dict']) symlinkSync(resolve(path), join(root, path))

  const web = join(root, 'dist/web')
  const names = readdirSync(join(web, 'assets'))
  const anyName = new RegExp(`(?<=/)(${names.join('|')})`, 'g')
  for (const name of names) renameSync(join(web, 'assets', name), join(web, 'assets', NEXT + name))
  for (const path of readdirSync(web, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|css)$/.test(path)) continue
    const text = readFileSync(join(web, path), 'utf8').replace(anyName, `${NEXT}$1`)
    writeFileSync(join(web, path), text.replaceAll('"revision":"', `$&${NEXT}`))
  }
  return join(root, 'dist/api/cli/main.js')
}

const isNew = (page: Page) => page.evaluate((next) => document.head.innerHTML.includes(next), NEXT)

async function openNewTab(page: Page, url: string) {
  const tab = await page.context().newPage()
  await tab.goto(url)
  return tab
}

async function takenOver(page: Page) {
  const isOld = (path: string) => path.startsWith('assets/') && !path.includes(NEXT)
  await until(async () => !(await storedPaths(page)).some(isOld))
}

// One upgrade serves every test, so all their old tabs are opened first.
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

const players = []
for (const host of [OTHER_HOST, '127.0.0.1']) {
  const site = `http://${host}:${server.port}`
  const page = await visit(t, site, WITH_WORKER)
  await type(page, 'g')
  players.push({ host, site, page })
}
const { page: withWorker } = players[1]
await storedIn(withWorker, 'en')
const idleTab = await openNewTab(withWorker, server.url)
await boardIs(idleTab, '---g------g')

const settings = await visit(t, `${server.url}/settings`)
await languageSwitch(settings).waitFor()

const room = await roomsOn(server, visit)(t, 'style: TURNS')
const ada = await room.join('Ada')
await push(room.screen, 'Start')
await type(ada, 'g')
await boardIs(room.screen, '---g------g')

const nextRelease = makeNextRelease()
await server.stop('SIGTERM')
await server.start(nextRelease)

await t.test('a room plays on through an upgrade, with an old tab and a new one', async (t) => {
  const { screen, url } = room
  const tab = await openNewTab(screen, `${url}/screen`)
  await type(ada, 'm')
  for (const page of [screen, tab]) await boardIs(page, '---g--mm--g')
  t.same(await Promise.all([screen, ada, tab].map(isNew)), [false, false, true])

  await ada.reload()
  await type(ada, 'r')
  await boardIs(screen, '-r-gr-mm--g')
  t.ok(await isNew(ada), 'a member keeps their place in the new release')
})

await t.test('an old tab can change its language', async (t) => {
  await languageSwitch(settings).selectOption('de')
  await settings.locator('html[lang=de]').waitFor()
  t.ok(await isNew(settings))
})

for (const { host, site, page } of players) {
  await t.test(`an open tab plays on through an upgrade at ${host}`, async (t) => {
    const tab = await openNewTab(page, site)
    await type(tab, 'm')
    t.ok(await isNew(tab), 'the very first load is of the new release')
    if (page === withWorker) await takenOver(tab)

    await boardIs(page, '---g--mm--g')
    await type(page, 'r')
    await boardIs(tab, '-r-gr-mm--g')
    t.notOk(await isNew(page), 'the old tab was not reloaded under the player')

    await clearHttpCache(page)
    await goTo(page, 'Help')
    await shows(page, 'For programmers')
    t.ok(await isNew(page), 'until it needed a file that is gone')
    await goTo(page, 'Play')
    await boardIs(page, '-r-gr-mm--g')
  })
}

await t.test('with no network, an old tab moves on to the stored new release', async (t) => {
  await server.stop()
  await clearHttpCache(idleTab)
  await idleTab.getByText('Connection lost').waitFor()
  t.notOk(await isNew(idleTab))
  await goTo(idleTab, 'Help')
  await shows(idleTab, 'For programmers')
  t.ok(await isNew(idleTab))
})
