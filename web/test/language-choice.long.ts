import type { Page } from 'playwright-core'
import t from 'tap'
import { fromElsewhere, launchBrowser } from './support/browser.js'
import { askAs, choose, goTo, paste, ready, shows, type } from './support/game.js'
import { textsOf } from './support/texts.js'
import { readerOf } from './support/reader.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)

const speaks = (page: Page, language: string) => page.locator(`html[lang="${language}"]`).waitFor()

const playsIn = (page: Page, language: string) =>
  page.locator(`.board [lang="${language}"]`).waitFor()

const current = async (page: Page) =>
  (await askAs(page, '{ me { currentGame { id spelling category maxAttempts wordList { id } } } }'))
    .me.currentGame

const theSwitch = (page: Page) => page.locator('select:has(option[lang="de"])')

/** What a page hears when a language is chosen in another tab. */
async function switchElsewhere(page: Page, language: string) {
  await page.evaluate((newValue) => {
    const key = 'hangman.language'
    localStorage.setItem(key, newValue)
    dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }))
  }, language)
  await speaks(page, language)
}

async function giveUp(page: Page, language: string) {
  const { press, sees } = readerOf(page, language)
  await press('game.giveUp.action')
  await press('game.giveUp.action')
  await sees('game.result.lost')
}

await t.test('a notice on screen follows a change made in another tab', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'z')
  await type(page, 'z')
  await shows(page, 'You have already tried "z".')
  await switchElsewhere(page, 'de')
  const message = page.locator('.scene-message')
  t.equal(
    await message.innerText(),
    textsOf('de').get('game.message.repeated').replace('{guess}', 'z'),
  )

  await page.locator('.controls input').fill('z'.repeat(30))
  await page.keyboard.press('Enter')
  await shows(page, '30')
  await switchElsewhere(page, 'en')
  t.match(await message.innerText(), /^That has 30 letters.*costs an attempt\.$/)
})

await t.test(
  'a browser that translates the page leaves boards, keys and words alone',
  async (t) => {
    const page = await visit(t, server.url)
    await type(page, 'zqx')
    const translatable = (selector: string, hasText?: string) =>
      page
        .locator(selector, { hasText })
        .evaluateAll((all: HTMLElement[]) => [...new Set(all.map(({ translate }) => translate))])
    t.same(await translatable('.scene-message span', 'x'), [true, false], 'a quoted guess')
    await giveUp(page, 'en')
    for (const selector of ['.board .cell', '.missed li'])
      t.same(await translatable(selector), [false], selector)
    await page.keyboard.press('Enter')
    await ready(page)
    t.same(await translatable('.keys span'), [false])
  },
)

await t.test(
  'a new visitor gets their language and its words, and downloads no other',
  async (t) => {
    for (const [locale, language, list] of [
      ['es-MX', 'es', 'builtin/es'],
      ['ja', 'en', 'builtin'],
    ]) {
      const requests: string[] = []
      const page = await visit(t, server.url, { locale }, async (page) =>
        page.on('request', (request) => requests.push(request.postData() ?? request.url())),
      )
      await readerOf(page, language).ready()
      t.equal((await current(page)).wordList.id, list)
      t.same(requests.flatMap((url) => /\w+\/\w+\.json$/.exec(url) ?? []).sort(), [
        `${language}/common.json`,
        `${language}/game.json`,
      ])
      for (const operation of ['GameChoices', 'StartGame'])
        t.equal(requests.filter((request) => request.includes(operation)).length, 1, operation)
    }
  },
)

await t.test('the operator’s list stays the default, but has no daily word', async (t) => {
  const { url } = await startSite(t, { lists: { 'one.txt': 'programming' } })
  const page = await visit(t, url, { locale: 'de' })
  await playsIn(page, 'en')
  t.equal((await current(page)).wordList.id, 'one')
  await readerOf(page, 'de').open('daily')
  await playsIn(page, 'de')
})

await t.test('a choice takes effect at once, is read out, and outlasts a reload', async (t) => {
  const page = await visit(t, server.url, { locale: 'es' })
  await playsIn(page, 'es')
  await readerOf(page, 'es').open('settings')
  await theSwitch(page).waitFor()
  const names = await theSwitch(page).locator('option').allInnerTexts()
  t.match(names.join(), /Deutsch.*English.*Español.*Italiano/s)

  await theSwitch(page).selectOption('de')
  await speaks(page, 'de')
  const title = await page.title()
  t.match(title, textsOf('de').get('account.settings'))
  t.same(await page.getByRole('log').locator('p').allTextContents(), [title])

  await readerOf(page, 'de').open('play')
  await playsIn(page, 'de')
  await page.reload()
  await readerOf(page, 'de').ready()
})

await t.test(
  'a language that cannot be fetched changes nothing, and can be tried again',
  async (t) => {
    const page = await visit(t, `${server.url}/settings`, { serviceWorkers: 'block' })
    await theSwitch(page).waitFor()
    await page.context().setOffline(true)
    await theSwitch(page).selectOption('de')
    await page.getByText('That language could not be fetched').waitFor()
    t.equal(await theSwitch(page).inputValue(), 'en')
    t.equal(await page.evaluate(() => localStorage.getItem('hangman.language')), null)

    await page.context().setOffline(false)
    await theSwitch(page).selectOption('de')
    await readerOf(page, 'de').sees('account.settings')
  },
)

await t.test(
  'another tab follows; its untouched game does too, and a begun one stays',
  async (t) => {
    const page = await visit(t, server.url)
    await choose(page, { Attempts: '12' })
    const other = await page.context().newPage()
    await other.goto(`${server.url}/settings`)
    await theSwitch(other).selectOption('es')
    await speaks(page, 'es')
    await other.close()
    await playsIn(page, 'es')
    await page.locator('.keys button').first().click()
    await page.locator('.keys :is(.hit, .miss)').waitFor()
    const begun = await current(page)

    await switchElsewhere(page, 'de')
    await page.reload()
    await giveUp(page, 'de')
    t.equal((await current(page)).id, begun.id)
    await readerOf(page, 'de').press('game.newGame.action')
    await playsIn(page, 'de')
    t.equal((await current(page)).maxAttempts, 12)
  },
)

await t.test('a list that a player or a program chose is kept', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await askAs(page, 'mutation { startGame(options: {wordListId: "builtin/sv"}) { token } }')
  await page.reload()
  await playsIn(page, 'sv')

  await choose(page, { 'Word list': 'Everyday French' })
  await choose(page, { 'Word list': 'Everyday English' })
  await switchElsewhere(page, 'de')
  await giveUp(page, 'de')
  await readerOf(page, 'de').press('game.newGame.action')
  await readerOf(page, 'de').ready()
  t.equal((await current(page)).wordList.id, 'builtin')
})

await t.test('options that version 1.0 stored still hold', async (t) => {
  for (const [category, id] of [
    ['animals', 'builtin'],
    [null, 'builtin/de'],
  ]) {
    const stored = { mode: 'CLASSIC', wordListId: null, category, difficulty: null, maxAttempts: 7 }
    const page = await visit(t, server.url, { locale: 'de' }, (page) =>
      page.addInitScript(`localStorage['hangman.options'] = '${JSON.stringify(stored)}'`),
    )
    await readerOf(page, 'de').ready()
    t.hasStrict(await current(page), { wordList: { id }, category, maxAttempts: 7 })
  }
})

await t.test('each language’s daily word can be reached, and waits for its player', async (t) => {
  const page = await visit(t, `${server.url}/daily`, { locale: 'es' })
  await playsIn(page, 'es')
  const spanish = await current(page)
  await page.getByRole('heading').getByRole('button').click()
  await page.getByRole('link', { name: 'Alemán' }).click()
  await playsIn(page, 'de')
  await page.reload()
  await playsIn(page, 'de')
  await giveUp(page, 'es')
  await readerOf(page, 'es').press('game.daily.share')
  await readerOf(page, 'es').sees('common.copy.done')
  t.match(await paste(page), 'Alemán')

  await readerOf(page, 'es').open('daily')
  await playsIn(page, 'es')
  t.equal((await current(page)).id, spanish.id)
})

await t.test('a word is shown as it is spelt, and marked with its own language', async (t) => {
  const page = await visit(t, server.url)
  await choose(page, { 'Word list': 'Everyday German', Category: 'Tiere' })
  await page.getByRole('button', { name: /^Clue/ }).click()
  await page.locator('.scene-clue [lang="de"]').waitFor()
  await giveUp(page, 'en')
  const { id, spelling } = await current(page)
  const { definition } = (await askAs(page, `{ game(id: "${id}") { definition } }`)).game
  t.match(spelling, /^\p{Lu}/u)

  const german = (page: Page, within: string) =>
    page.locator(`${within} [lang="de"]`).allTextContents()
  const watcher = await visit(t, `${server.url}/watch/game/${id}`)
  await playsIn(watcher, 'de')
  for (const each of [page, watcher]) {
    t.same(await german(each, '.board'), [spelling.replaceAll(' ', '')])
    t.same(await german(each, '.result'), [definition])
    t.same(await german(each, '[role="log"] p:last-child'), [spelling, definition])
  }
  t.same(await german(page, '.scene-bar'), ['Tiere'])

  await goTo(page, 'Stats')
  await page.locator('table.table').waitFor()
  t.equal((await german(page, 'table'))[0].trim(), spelling)
})

await t.test('a dead address, the installed app and shared links are in German', async (t) => {
  const page = await visit(t, `${fromElsewhere(server.url)}/nope.html`)
  await shows(page, 'There is no page here')
  await page.goto(`${fromElsewhere(server.url)}/settings`)
  await theSwitch(page).selectOption('de')
  await speaks(page, 'de')
  const session = await page.context().newCDPSession(page)
  const { data } = await session.send('Page.getAppManifest')
  t.has(JSON.parse(data), { lang: 'de', name: 'Galgenmännchen' })

  const { follow, open, sees } = readerOf(page, 'de')
  await page.goto(`${fromElsewhere(server.url)}/nope.html`)
  await sees('common.notFound.heading')
  t.equal(await page.locator('.board [lang="de"]').textContent(), 'hopla')
  await open('play')
  await playsIn(page, 'de')
  await open('settings')
  await follow('game.shareLive')
  const label = textsOf('de').get('watch.invitation.link')
  const link = new URL(await page.getByRole('textbox', { name: label }).inputValue())
  const card = await (await fetch(server.url + link.pathname + link.search)).text()
  t.match(card, 'property="og:title" content="Galgenmännchen live"')

  const overlay = await page.locator('a[href*="overlay"]').getAttribute('href')
  await readerOf(await visit(t, server.url + overlay), 'de').sees('game.attemptsLeft')
})
