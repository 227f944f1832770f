import type { Page } from 'playwright-core'
import t from 'tap'
import { startApp } from '../../api/test/support/app.js'
import { launchBrowser, PHONE } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  guessElsewhere,
  guessWord,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { misfitsOn, smallPrintOn } from './support/screen-text.js'
import { readerOf } from './support/reader.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const lists = {
  'one.txt': 'programming',
  'pair.txt': 'bats\ncats\ncogs',
  'gases.csv':
    'word,clue\nhydrogen,"the lightest gas of all, which forms water with oxygen"\nnitrogen,"the gas that makes up nearly four fifths of the air"',
  'de=sprueche.csv':
    'word,clue\nÜbung macht den Meister,"Ein altes Sprichwort darüber, dass man nur durch Wiederholen lernt"',
}
const server = await startSite(t, { lists })

const boxOf = (page: Page, selector: string) => page.locator(selector).first().boundingBox()

const isTall = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollHeight > innerHeight)

async function start(page: Page, wordListId: string) {
  await page.locator('.scene').waitFor()
  await askAs(page, `mutation { startGame(options: {wordListId: "${wordListId}"}) { token } }`)
}

async function win(page: Page) {
  await boardIs(page, '-----------')
  await guessElsewhere(page, 'programming')
  await result(page).waitFor()
}

await t.test('the first screen has its figure, and no empty band', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height })
    const [stage, figure] = [await boxOf(page, '.scene-stage'), await boxOf(page, '.figure')]
    t.ok(figure.height > stage.height * 0.45, `${width}: the figure is ${figure.height} px tall`)
    const parts = await page
      .locator('header, .scene-bar, .scene-stage, .board, .scene-message, .moves > *')
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()))
    // Down the middle of the keys.
    const keys = await boxOf(page, '.keys')
    const middle = keys.x + keys.width / 2
    const column = parts.filter(({ left, right }) => left < middle && middle < right)
    const gaps = column.map(({ bottom }, index) => (column[index + 1]?.top ?? height) - bottom)
    t.ok(Math.max(...gaps) < height / 12, `${width}: gaps of ${gaps.map(Math.round)} px`)
    t.same([await isTall(page), await smallPrintOn(page)], [false, []])
  }
})

await t.test('the figure’s face changes as the attempts run down', async (t) => {
  const page = await visit(t, server.url)
  const faces = new Set()
  for (const letters of ['', 'bc', 'def', 'hjk', 'lq']) {
    await type(page, letters)
    faces.add(await page.locator('.figure > [transform]').getAttribute('d'))
  }
  t.equal(faces.size, 5)
})

await t.test('a win is told once, and a streak’s celebration grows', async (t) => {
  const page = await visit(t, server.url, PHONE)
  const confetti = []
  const extras = []
  for (let wins = 1; wins <= 5; wins++) {
    await win(page)
    confetti.push(await page.locator('.confetti').count())
    extras.push(await page.locator('.party use').count())
    t.equal((await result(page).innerText()).includes('A new best!'), wins >= 3)
    t.notMatch(await page.getByRole('main').innerText(), /Congratulations|programming/)
    await start(page, 'one')
  }
  t.ok(
    confetti.slice(1).every((count, index) => count > confetti[index]),
    `${confetti}`,
  )
  t.same(extras, [0, 0, 2, 2, 3], 'bunting and a crown, and then balloons')
})

await t.test('moves sound until the switch is off, and a reload is silent', async (t) => {
  const page = await visit(t, server.url, {}, (page) =>
    page.addInitScript(`
      window.notes = []
      const { start } = OscillatorNode.prototype
      OscillatorNode.prototype.start = function (when) {
        notes.push(this.frequency.value)
        start.call(this, when)
      }`),
  )
  const heard = () => page.evaluate<number[]>('notes.splice(0)')
  // Sound begins a moment after the first key.
  for (const letter of 'proa') await type(page, letter)
  await heard()
  await type(page, 'g')
  const hit = await heard()
  await type(page, 'z')
  const miss = await heard()
  t.ok(hit[0] < hit[1] && miss[0] > miss[1], `a hit rises (${hit}) and a miss falls (${miss})`)

  await button(page, 'Sound and vibration').click()
  await type(page, 'm')
  t.same(await heard(), [])
  t.equal(await page.evaluate(() => localStorage.getItem('hangman.sound')), 'false')

  await button(page, 'Sound and vibration').click()
  await guessWord(page, 'programming')
  await result(page).waitFor()
  t.equal((await heard()).length, 4)
  await page.reload()
  await result(page).click()
  t.same(await heard(), [])
})

await t.test('a review folds the steps with one word left, and cuts no word', async (t) => {
  const page = await visit(t, server.url, { viewport: { width: 320, height: 568 } })
  await start(page, 'pair')
  await boardIs(page, '----')
  for (const guess of ['counterrevolutionaries', ...'bcoatgs']) {
    const { me } = await askAs(page, '{ me { currentGame { status } } }')
    if (me.currentGame.status === 'IN_PROGRESS') await guessElsewhere(page, guess)
  }
  await button(page, 'Review').click()
  const fold = page.getByRole('cell', { name: /^From here on, only one word fitted/ })
  await fold.waitFor()
  t.match((await fold.locator('strong').allInnerTexts()).join(''), /^c?o?atgs$/)
  t.notOk((await page.locator('.bar').allInnerTexts()).includes('1'))
  t.equal(await page.getByRole('table').getByText('counterrevolutionaries').count(), 1)
  t.same([await misfitsOn(page), await smallPrintOn(page)], [[], []])
})

await t.test('a climb with a clue of two lines fits a small phone on its side', async (t) => {
  const page = await visit(t, `${server.url}/climb?list=gases`, {
    viewport: { width: 568, height: 320 },
  })
  await ready(page)
  await shows(page, 'Clue:')
  await page.evaluate(() => document.fonts.ready)
  t.notOk(await isTall(page), 'while playing')
  await type(page, 'zogenr')
  await type(page, (await page.getByText('lightest').count()) > 0 ? 'hyd' : 'it')
  await shows(page, 'Attempts refilled')
  t.notOk(await isTall(page), 'and once won')
})

await t.test('in German, with text of any size, a phrase and its clue fit', async (t) => {
  const page = await visit(t, server.url, { locale: 'de' })
  const browser = await page.context().newCDPSession(page)
  const { sees, named } = readerOf(page, 'de')

  async function onEachScreen(check: (label: string, textSize: number) => Promise<unknown>) {
    for (const [width, height, textSize] of [
      [320, 568, 16],
      [360, 640, 24],
      [360, 640, 32],
    ]) {
      await page.setViewportSize({ width, height })
      await browser.send('Page.setFontSizes', { fontSizes: { standard: textSize } })
      await page.waitForFunction((ems) => matchMedia(`(width: ${ems}em)`).matches, width / textSize)
      // The page takes these frames to measure itself again.
      await page.evaluate(async () => {
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
      })
      await check(`${width}×${height} with ${textSize} px text`, textSize)
    }
  }
  const look = (stop: string) =>
    onEachScreen(async (label, textSize) => {
      t.same([...(await misfitsOn(page)), ...(await smallPrintOn(page))], [], `${stop} at ${label}`)
      const [stage, counters] = [await boxOf(page, '.scene-stage'), await boxOf(page, '.counters')]
      t.ok(counters.y + counters.height <= stage.y + stage.height, 'the counters are on the stage')
      // Big text is bigger than the screen, which then scrolls down.
      if (textSize === 16) t.notOk(await isTall(page), 'with no scrolling')
    })

  await start(page, 'sprueche')
  await sees('game.clue')
  for (const letter of 'eqxyzk') await guessElsewhere(page, letter)
  await page.locator('.keys .miss').nth(4).waitFor()
  await look('playing')
  await guessElsewhere(page, 'Übung macht den Meister')
  await named('button', 'game.review.open').waitFor()
  await look('won')
  await named('button', 'game.review.open').click()
  await page.getByRole('table').waitFor()
  await onEachScreen(async (label) => t.same(await misfitsOn(page), [], `the review at ${label}`))
})

await t.test('the banner of a lost connection covers no control', async (t) => {
  const own = await startApp(t)
  const page = await visit(t, own.url, PHONE)
  await type(page, 'g')
  await own.stop()
  await page.getByRole('status').getByText('Connection lost').waitFor()
  for (const viewport of [PHONE.viewport, { width: 1280, height: 720 }]) {
    await page.setViewportSize(viewport)
    const banner = await boxOf(page, '.connection-banner')
    const tops = await page
      .locator('a:visible, button:visible, input:visible')
      .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top))
    t.ok(banner.height > 0 && Math.min(...tops) >= banner.y + banner.height)
    t.notOk(await isTall(page), 'and the game still fits')
  }
})
