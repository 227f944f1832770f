import { readFile } from 'node:fs/promises'
import { parse } from 'csv-parse/sync'
import type { Page } from 'playwright-core'
import readXlsx from 'read-excel-file/node'
import t from 'tap'
import { DAY_MS } from '../../api/rules/calendar.js'
import { startApp } from '../../api/test/support/app.js'
import { editList } from '../../api/test/support/lists.js'
import {
  card,
  filledTableOn,
  giveName,
  joinByApi,
  openProjector,
  scrollsSideways,
  shareList,
  signInAs,
  tableOn,
} from './lists-support.js'
import { fromElsewhere, launchBrowser, LAPTOP, PHONE } from './support/browser.js'
import { button, collectErrors, giveUp, ready, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)

const sharedTab = await visit(t, 'about:blank')

/** For a test that leaves nothing behind in the browser. */
async function lookAt(url: string, { viewport } = LAPTOP) {
  await sharedTab.setViewportSize(viewport)
  await sharedTab.goto(url)
  return sharedTab
}

async function saveCsv(page: Page, name: string | RegExp = 'Save CSV') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') }
}

async function saveXlsx(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save for Excel').click(),
  ])
  return (await readXlsx(await download.path())).map(({ data }) => data)
}

await t.test('the page and both files have each player’s mistakes and hints', async (t) => {
  const { id, resultsUrl } = await shareList(server, 'cat')
  const zoe = await joinByApi(server, id, 'Zoë')
  await zoe.start({ wordListId: id })
  await zoe.ask('mutation { takeHint(kind: LETTER) { game { id } } }')
  for (const text of ['q', 'dog', 'cat']) await zoe.guess(text)
  for (const name of ['Sam', 'Sam', undefined]) {
    const player = await joinByApi(server, id, name)
    await player.start({ wordListId: id })
    if (name) await player.giveUp()
  }

  const page = await lookAt(resultsUrl)
  t.same((await filledTableOn(page, 3)).at(-2), [
    'Zoë',
    '1 of 1 1 misspelt',
    'Guessed 2 + 1 hint misspelt first q dog',
  ])
  t.same(await saveCsv(page), {
    name: 'Spelling results.csv',
    text: [
      '\ufeff"Player","Words guessed","Words played","Misspelt first","Misses","Hints","cat","cat: misses","cat: wrong guesses"',
      '"No name",0,0,0,0,0,,,',
      '"Sam",0,1,0,0,0,"lost",0,',
      '"Sam (2)",0,1,0,0,0,"lost",0,',
      '"Zoë",1,1,1,2,1,"misspelt first",2,"q, dog"',
      '',
    ].join('\r\n'),
  })
  const [players, words] = await saveXlsx(page)
  t.strictSame(players.at(-1), ['Zoë', 1, 1, 1, 2, 1, 'misspelt first', 2, 'q, dog'])
  t.strictSame(words.slice(1), [['cat', 1, 3, 0.7]])

  await button(page, 'More about Zoë').click()
  const dialog = page.getByRole('dialog')
  t.same((await filledTableOn(dialog, 1))[1], ['cat', 'Guessed 2 + 1 hint misspelt first q dog'])
  t.equal(await dialog.getByRole('textbox').count(), 0, 'the link alone cannot rename')
  await page.keyboard.press('Escape')
  await button(page, 'Results link').click()
  t.equal(await dialog.getByRole('textbox').inputValue(), resultsUrl)
  t.match(await dialog.innerText(), 'Keep it from the players')
})

await t.test('names stay text, on the page and in a spreadsheet', async (t) => {
  const markup = '<img src=x onerror=alert(1)>[b:x]{a}'
  const marked = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1+1', '007', '1/2', 'TRUE', 'May 2']
  const plain = [markup, 'a;=1+1', 'Jo "J", Jr', 'Sam 2', '🦊', '3b Tom', 'Marta 2']
  const { id, playUrl, resultsUrl } = await shareList(server, 'cat', markup)
  for (const name of [...marked, ...plain.slice(1)]) await joinByApi(server, id, name, 1)

  const errors: string[] = []
  const page = await visit(t, playUrl, PHONE, async (page) => collectErrors(page, errors))
  t.equal(await page.getByRole('heading', { level: 1 }).innerText(), markup)
  await giveName(page, markup)
  await type(page, 'cat')
  await button(page, 'See summary').click()
  t.match(await page.getByRole('heading', { name: / guessed / }).innerText(), `${markup} guessed`)
  t.equal(await page.locator('img').count(), 0)

  await page.goto(resultsUrl)
  const namesIn = (rows: string[][]) => rows.map(([name]) => name).sort()
  t.same(namesIn((await tableOn(page)).slice(1, -1)), [...marked, ...plain].sort())
  t.same([await page.locator('img').count(), errors], [0, []])

  const { text } = await saveCsv(page)
  t.same(
    namesIn(parse(text, { bom: true, from: 2 })),
    [...marked.map((name) => `'${name}`), ...plain].sort(),
  )
  t.match(text, '"a;=1+1"')
  t.strictSame(namesIn((await saveXlsx(page))[0].slice(1)), [...marked, ...plain].sort())
})

await t.test('a German CSV has semicolons, and keeps German dates as text', async (t) => {
  const { id, resultsUrl } = await shareList(server, 'cat')
  for (const name of ['3. Mai', 'Wahr']) await joinByApi(server, id, name, 1)
  const page = await visit(t, resultsUrl, { locale: 'de-DE' })
  const { text } = await saveCsv(page, /CSV/)
  t.same(
    parse(text, { bom: true, from: 2, delimiter: ';' }).map((row) => row.slice(0, 2).join()),
    ["'3. Mai,1", "'Wahr,1"],
  )
})

await t.test('open results follow a mend, and paper gets every word', async (t) => {
  const words = ['Schmeterling', ...[...'abcdefghijklmnopqrstuvwxyz'].map((each) => `wort${each}`)]
  const { id, author, resultsUrl } = await shareList(server, words.join('\n'), 'Tiere', 'de')
  const ada = await joinByApi(server, id, 'Ada')
  for (let left = words.length; left > 0; left--) {
    await ada.start({ wordListId: id })
    await ada.giveUp()
  }
  const page = await visit(t, resultsUrl)
  await shows(page, 'Finished · 0 of 27')
  const mended = words.with(0, 'Schmetterling').with(1, 'Worta').slice(0, -1)
  await editList(author, { id, version: 1, entries: mended.map((word) => ({ word })) })
  await shows(page, 'Finished · 1 of 26')
  t.same(
    (await filledTableOn(page, 25)).slice(0, 2).map((row) => row.slice(1, 4)),
    [
      ['Guessed', 'Schmetterling', 'Worta'],
      ['1 of 26', 'Guessed 0 credited', 'Lost 0'],
    ],
  )

  // An upright A4 page, inside its margins.
  await page.setViewportSize({ width: 715, height: 1000 })
  await page.emulateMedia({ media: 'print' })
  await page.locator('.printed table').first().waitFor()
  t.same(await page.locator('.printed thead th[lang]').allInnerTexts(), mended)
  t.equal(await page.getByRole('cell').getByRole('img').count(), 26)
  t.equal(await scrollsSideways(page), false)
})

await t.test('the projector shows a code for /join, and the next when it runs out', async (t) => {
  // A week behind the browser, whose clock must not count.
  let time = Date.now() - 7 * DAY_MS
  const app = await startApp(t, { now: () => time })
  const { id, resultsUrl } = await shareList(app)
  const page = await visit(t, `${fromElsewhere(resultsUrl)}?projector`, {}, (page) =>
    page.clock.install(),
  )
  const code = page.getByText(/^\d{4} \d{4}$/)
  const leadsTo = async (code: string) =>
    (await app.client().ask(`{ invitation(code: "${code}") { wordList { id } } }`)).invitation
  const first = await code.innerText()
  await shows(page, `${new URL(fromElsewhere(app.url)).host}/join`)
  t.same(await leadsTo(first), { wordList: { id } })

  time += DAY_MS
  await page.clock.setSystemTime(Date.now() + DAY_MS + 60_000)
  const second = await code.filter({ hasNotText: first }).innerText()
  t.same([await leadsTo(first), await leadsTo(second)], [null, { wordList: { id } }])
})

await t.test('40 players fit one projector screen, and all their games the table', async (t) => {
  const { id, resultsUrl } = await shareList(server)
  const page = await visit(t, `${fromElsewhere(resultsUrl)}?projector`)
  await shows(page, '0 players')
  t.match(page.url(), /\/projector\/[^?]+$/, 'the address of 1.1 leads to the projector’s own')
  const names = Array.from({ length: 40 }, (_, index) => `Alexander Schmidt ${index + 1}`)
  await Promise.all(names.map((name) => joinByApi(server, id, name, 3)))
  await shows(page, '40 players · 40 finished')

  for (const [width, height] of [
    [1280, 800],
    [1280, 720],
    [1024, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height })
    const readable = await page.locator('li strong').evaluateAll((labels) =>
      labels
        .filter((label) => {
          const { right, bottom } = label.closest('li')?.getBoundingClientRect() as DOMRect
          const isWhole = [label, label.parentElement?.lastElementChild as Element].every(
            (line) => line.scrollWidth <= line.clientWidth,
          )
          const size = parseFloat(getComputedStyle(label).fontSize)
          return right <= innerWidth && bottom <= innerHeight && isWhole && size >= 12
        })
        .map((label) => label.textContent),
    )
    t.same(readable, names, `at ${width}×${height}`)
  }

  await page.setViewportSize(PHONE.viewport)
  await page.goto(resultsUrl)
  const rows = await filledTableOn(page, 120)
  t.same(rows.at(-1), ['Guessed by', '', '40 of 40', '40 of 40', '40 of 40'])
  t.equal(await scrollsSideways(page), false)
})

await t.test('the results catch up with games that ended while the page was offline', async (t) => {
  const { id, resultsUrl } = await shareList(server, 'cat')
  const [ada, ben] = [await joinByApi(server, id, 'Ada'), await joinByApi(server, id, 'Ben')]
  for (const player of [ada, ben]) await player.start({ wordListId: id })
  const page = await visit(t, resultsUrl)
  await shows(page, '2 players · 0 finished')

  await page.context().setOffline(true)
  await page.getByText('Connection lost.').waitFor()
  await ada.guess('cat')
  await ben.ask('mutation { deletePlayer { deletedId } }')
  await page.context().setOffline(false)
  await shows(page, '1 player · 1 finished')
  t.same((await filledTableOn(page, 1))[1], ['Ada', '1 of 1', 'Guessed 0'])
})

await t.test('the author renames and removes players, at once on the projector', async (t) => {
  const { id, author, playUrl, resultsUrl } = await shareList(server)
  const nameless = await joinByApi(server, id, undefined, 1)
  const pupil = await visit(t, playUrl)
  await giveName(pupil, 'Intruder')
  await ready(pupil)
  const projector = await lookAt(`${resultsUrl}?projector`)
  const page = await visit(t, resultsUrl, PHONE, signInAs(server, author))

  await button(page, 'More about No name').click()
  await page.getByLabel('Name on this list').fill('Tom')
  await button(page, 'Rename').click()
  await card(projector, 'Tom').waitFor()
  t.equal((await nameless.me()).name, null)

  await openProjector(page)
  await button(page, 'More about Intruder').click()
  await button(page, 'Remove from list').click()
  const question = page.getByRole('dialog', { name: 'Remove this player?' })
  await question.getByRole('button', { name: 'Remove from list' }).click()
  await shows(projector, '1 player ·')
  t.equal(await card(projector, 'Intruder').count(), 0)
  await giveUp(pupil)
  await button(pupil, 'Next word').click()
  await shows(pupil, 'The author has taken you off this list')
})

await t.test('the hardest words come first, and a long phrase stays legible', async (t) => {
  const phrase = 'the quick brown fox jumps over the lazy dog again and again'
  const { id, resultsUrl } = await shareList(server, `cat\nfrog\n${phrase}`)
  const ada = await joinByApi(server, id, 'Ada')
  const guessesByLength = { 3: ['cat'], 4: ['q', 'x', 'frog'] }
  const page = await lookAt(resultsUrl, PHONE)
  for (let n = 0; n < 3; n++) {
    const guesses = guessesByLength[(await ada.start({ wordListId: id })).board.length]
    for (const text of guesses ?? []) await ada.guess(text)
    if (guesses) continue
    const cell = card(page, 'Ada').locator('.cell').nth(40)
    t.ok((await cell.evaluate((each) => parseFloat(getComputedStyle(each).fontSize))) >= 14)
    await ada.giveUp()
  }
  await shows(page, '1 finished')
  t.same(
    await page.getByRole('list', { name: 'Hardest words' }).locator('li > *').allInnerTexts(),
    [
      ...[phrase, 'Guessed by 0 of 1 · 0 misses on average'],
      ...['frog', 'Guessed by 1 of 1 · 2 misses on average'],
    ],
  )
  t.equal(await scrollsSideways(page), false)
})

await t.test('a long word stays on one line where the page has room', async (t) => {
  const word = 'Geschwindigkeitsbegrenzung'
  const { id, resultsUrl } = await shareList(server, word, 'Lang', 'de')
  const ada = await joinByApi(server, id, 'Ada')
  await ada.start({ wordListId: id })
  await ada.guess(word)
  const page = await lookAt(resultsUrl)
  await filledTableOn(page, 1)
  const tops = await card(page, 'Ada')
    .locator('.cell')
    .evaluateAll((cells) => cells.map((cell) => cell.offsetTop))
  t.equal(new Set(tops).size, 1, 'on its board')
  const heading = page.locator('thead span')
  const lines = await heading.evaluate(
    (span) => span.offsetHeight / parseFloat(getComputedStyle(span).lineHeight),
  )
  t.equal(Math.round(lines), 1, 'and in the table')
})

await t.test('a large class gets detail on demand, and an idle page nothing', async (t) => {
  const words = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) => [`${letter}a`, `${letter}o`])
  const { id, resultsUrl } = await shareList(server, words.join('\n'))
  const players = await Promise.all(
    Array.from({ length: 60 }, (_, n) => joinByApi(server, id, `Player ${n + 1}`)),
  )
  // One plays every word, and the others two.
  await Promise.all(
    players.map(async (player, nth) => {
      for (let n = 0; n < (nth === 0 ? words.length : 2); n++) {
        await player.start({ wordListId: id })
        await player.giveUp()
      }
    }),
  )
  const requests: string[] = []
  const errors: string[] = []
  const page = await visit(t, resultsUrl, {}, async (page) => {
    collectErrors(page, errors)
    page.on('request', (request) => requests.push(request.postData() ?? request.url()))
    await page.clock.install()
  })
  await shows(page, '60 players · 1 finished')
  t.notMatch(requests.join(), /query Answers|sheets/)
  const asked = () => requests.filter((request) => request.startsWith('{')).length
  const before = asked()
  for (let n = 0; n < 15; n++) await page.clock.runFor(5000)
  t.equal(asked(), before)

  await button(page, 'Show all 60 boards').click()
  await card(page, 'Player 60').waitFor()
  await button(page, 'Show the table').click()
  await page.getByLabel('Words shown').selectOption('za – zo')
  const row = page.getByRole('row', { name: /^Player 1 / })
  await row.getByRole('img').nth(1).waitFor()
  t.same((await tableOn(page)).slice(0, 2), [
    ['Player', 'Guessed', 'za', 'zo'],
    ['Player 1', '0 of 52', 'Lost 0', 'Lost 0'],
  ])
  const [sheet] = await saveXlsx(page)
  t.equal(sheet.flat().filter((cell) => cell === 'lost').length, 52 + 59 * 2)
  t.same(errors, [])
})
