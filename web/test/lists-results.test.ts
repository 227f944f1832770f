import { readFile } from 'node:fs/promises'
import { parse } from 'csv-parse/sync'
import type { Page } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import {
  card,
  finishList,
  giveName,
  joinByApi,
  scrollsSideways,
  shareList,
  tableOn,
} from './lists-support.js'
import { launchBrowser, OTHER_HOST, PHONE } from './support/browser.js'
import { button, collectErrors, scanQrCode, shows } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)

const fromElsewhere = (url: string) => url.replace('127.0.0.1', OTHER_HOST)

async function saveCsv(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save CSV').click(),
  ])
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') }
}

await t.test('the CSV has each player’s words, misses and hints', async (t) => {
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

  const page = await visit(t, resultsUrl)
  t.same((await tableOn(page)).at(-2), ['Zoë', '1 of 1', 'Guessed 2 + 1 hint'])
  t.same(await saveCsv(page), {
    name: 'Spelling results.csv',
    text: [
      '\ufeff"Player","Words guessed","Words played","Misses","Hints","cat","cat: misses"',
      '"No name",0,0,0,0,,',
      '"Sam",0,1,0,0,"lost",0',
      '"Sam (2)",0,1,0,0,"lost",0',
      '"Zoë",1,1,2,1,"guessed",2',
      '',
    ].join('\r\n'),
  })
})

await t.test('names stay text, on the page and in a spreadsheet', async (t) => {
  const markup = '<img src=x onerror=alert(1)>[b:x]{a}'
  const marked = [markup, '=1+1', '+1', '-1', '@SUM(A1)', '＝1+1', '007', '1/2', 'TRUE', 'May 2']
  const plain = ['a;=1+1', 'Jo "J", Jr', 'Sam 2', '🦊']
  const { id, playUrl, resultsUrl } = await shareList(server, undefined, markup)
  for (const name of [...marked.slice(1), ...plain]) await joinByApi(server, id, name, 1)

  const errors: string[] = []
  const player = await visit(t, playUrl, PHONE, async (page) => collectErrors(page, errors))
  t.equal(await player.getByRole('heading', { level: 1 }).innerText(), markup)
  await giveName(player, markup)
  await finishList(player)
  t.match(await player.getByRole('heading').innerText(), `${markup} guessed`)

  const page = await visit(t, resultsUrl, {}, async (page) => collectErrors(page, errors))
  const namesIn = (rows: string[][]) => rows.map(([name]) => name).sort()
  t.same(namesIn((await tableOn(page)).slice(1, -1)), [...marked, ...plain].sort())
  t.same(
    [await page.locator('img').count(), await player.locator('img').count(), errors],
    [0, 0, []],
  )

  const { text } = await saveCsv(page)
  t.same(
    namesIn(parse(text, { bom: true, from: 2 })),
    [...marked.map((name) => `'${name}`), ...plain].sort(),
  )
  t.match(text, '"a;=1+1"')
})

await t.test('the projector view follows the play, and holds no letter or word', async (t) => {
  const { id, playUrl, resultsUrl } = await shareList(server, 'жираф - пятнистый', 'Zoo', 'ru')
  const page = await visit(t, fromElsewhere(resultsUrl))
  await page.getByRole('link', { name: 'Projector view' }).click()
  await shows(page, 'Scan to play')
  t.equal(await scanQrCode(page), fromElsewhere(playUrl))

  const russian = /\p{Script=Cyrillic}/u
  const ada = await joinByApi(server, id, 'Ada')
  await ada.start({ wordListId: id })
  for (const letter of 'яжф') await ada.guess(letter)
  await card(page, 'Ada').getByRole('img', { name: '2 of 5 letters found' }).waitFor()
  t.match(await card(page, 'Ada').innerText(), 'Word 1 · 1 miss')
  t.notMatch(await page.content(), russian, 'during a game')

  await ada.giveUp()
  await shows(page, 'Finished · 0 of 1')
  t.notMatch(await page.content(), russian, 'after it')
  await page.reload()
  await shows(page, 'Finished · 0 of 1')
  t.notMatch(await page.content(), russian, 'after a reload')

  await page.getByRole('link', { name: 'Show words' }).click()
  t.same((await tableOn(page))[0], ['Player', 'Guessed', 'жираф'])
})

await t.test('40 players fit one projector screen, and all their games the table', async (t) => {
  const { id, resultsUrl } = await shareList(server)
  const page = await visit(t, `${fromElsewhere(resultsUrl)}?projector`)
  await shows(page, '0 players')
  const names = Array.from({ length: 40 }, (_, index) => `Player ${index + 1}`)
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

  // A fresh page must read 120 games, which is more than one request gives.
  const phone = await visit(t, resultsUrl, PHONE)
  const rows = await tableOn(phone)
  t.same(rows.at(-1), ['Guessed by', '', '40 of 40', '40 of 40', '40 of 40'])
  t.equal(await scrollsSideways(phone), false)
})

await t.test('the results catch up with games that ended while the page was offline', async (t) => {
  const { id, resultsUrl } = await shareList(server, 'cat')
  const [ada, ben] = [await joinByApi(server, id, 'Ada'), await joinByApi(server, id, 'Ben')]
  for (const player of [ada, ben]) await player.start({ wordListId: id })
  // With its intervals stopped, only the reconnection can bring the page up to date.
  const page = await visit(t, resultsUrl, {}, (page) => page.addInitScript('setInterval = () => 0'))
  await shows(page, '2 players · 0 finished')

  await page.context().setOffline(true)
  await page.getByText('Connection lost.').waitFor()
  await ada.guess('cat')
  await ben.ask('mutation { deletePlayer { deletedId } }')
  await page.context().setOffline(false)
  await shows(page, '1 player · 1 finished')
  t.same((await tableOn(page))[1], ['Ada', '1 of 1', 'Guessed 0'])
})
