import type { Page } from 'playwright-core'
import t from 'tap'
import { shareLive } from './support/account.js'
import { launchBrowser, PHONE } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  figure,
  giveUp,
  goTo,
  guessElsewhere,
  guessWord,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { misfitsOn } from './support/screen-text.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, {
  lists: {
    'one.txt': 'programming',
    'clues.csv':
      'word,clue\nprogramming,"The writing of instructions that tell a computer, step by step, what it has to do"',
    'long.txt': 'counterrevolutionaries',
    'phrase.txt': 'the quick brown fox jumps over the lazy dog',
    'lv=fraze.csv':
      'word,clue\nkurš meklē tas vienmēr atrod,"Sens sakāmvārds par to, ka neatlaidība atmaksājas"',
    'ru=slova.txt': 'достопримечательность',
  },
})

const NARROW = { viewport: { width: 320, height: 640 } }

const sized = (width: number, height: number) => ({ viewport: { width, height } })

const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement
    return [scrollWidth - innerWidth, scrollHeight - innerHeight]
  })

const boxes = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()))

async function switchTo(page: Page, list: string, board: string) {
  await ready(page)
  await askAs(page, `mutation { startGame(options: {wordListId: "${list}"}) { token } }`)
  await boardIs(page, board)
}

/** Waits for the frames in which the page measures itself again. */
async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height })
  await page.evaluate(async () => {
    await document.fonts.ready
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
  })
}

await t.test('on every screen the whole game shows with no scrolling', async (t) => {
  const screens = [
    [360, 640],
    [320, 640],
    [1280, 800],
    [1920, 1080],
    [740, 360],
    [667, 375],
  ]
  const page = await visit(t, server.url)
  await type(page, 'gzxcvbq')
  for (const [width, height] of screens) {
    await resize(page, width, height)
    t.same(await overflow(page), [0, 0], `${width}×${height}`)
    const parts = await boxes(page, '.picture, .board, .keys, .counters')
    t.equal(
      parts.filter((box) => box.height > 20 && box.top >= 0 && box.bottom <= height).length,
      4,
    )
    t.ok(parts[0].height >= 140, 'the picture keeps a fair size')
  }
  await giveUp(page)
  for (const [width, height] of screens) {
    await resize(page, width, height)
    t.same(await overflow(page), [0, 0], `${width}×${height}, once lost`)
  }

  await resize(page, 820, 700)
  const [attempts, total, record] = await boxes(page, '.counters dl')
  t.ok(attempts.right < record.left && record.right < total.left, 'the counters stand apart')
  t.same(await misfitsOn(page), [])
})

await t.test('a game with a long clue uses the space, and hides no wrong word', async (t) => {
  const screens = [
    [820, 700, 300, 38],
    [1024, 768, 380, 48],
    [768, 1024, 300, 56],
    [820, 1180, 380, 64],
    [740, 360, 160, 32],
  ]
  const page = await visit(t, server.url)
  await switchTo(page, 'clues', '-----------')
  await shows(page, 'Clue:')
  await type(page, 'gzxcvbq')
  for (const [width, height, leastDrawing, leastKey] of screens) {
    await resize(page, width, height)
    t.same(await overflow(page), [0, 0], `${width}×${height}`)
    const [picture, key] = await boxes(page, '.picture, .keys button')
    // The drawing is about square, whatever the shape of its box.
    t.ok(Math.min(picture.width, picture.height) >= leastDrawing, 'a large drawing')
    t.ok(Math.min(key.width, key.height) >= leastKey, 'large keys')
    const [scene] = await boxes(page, '.scene')
    t.ok(scene.width >= width * 0.95, 'no empty margins')
  }

  for (const text of ['w', 'programmers']) await guessElsewhere(page, text)
  await shows(page, '2 of 10')
  for (const [width, height] of [
    [360, 640],
    [1366, 650],
  ]) {
    await resize(page, width, height)
    const [list] = await boxes(page, '[aria-label="Wrong guesses"]')
    const [word] = await boxes(page, 'li:text-is("programmers")')
    t.ok(word.bottom <= list.bottom, `the wrong word at ${width}×${height}`)
    t.same(await overflow(page), [0, 0])
  }

  await giveUp(page)
  for (const [width, height] of screens) {
    await resize(page, width, height)
    t.same(await overflow(page), [0, 0], `${width}×${height}, once lost`)
  }
})

await t.test('at 400% zoom the word and all its keys show together', async (t) => {
  const page = await visit(t, server.url, sized(320, 256))
  await type(page, 'gz')
  t.ok((await boxes(page, '.keys'))[0].bottom <= 256, 'with no scrolling')
  await switchTo(page, 'clues', '-----------')
  const [clue, keys] = await boxes(page, '.scene-clue, .keys')
  t.ok(keys.bottom - clue.top <= 256, 'and with a clue, past the header')
  t.equal((await overflow(page))[0], 0)
  await giveUp(page)
  t.equal((await overflow(page))[0], 0)
})

for (const order of ['alphabet', 'keyboard']) {
  await t.test(`37 keys in ${order} order fit a phone, with a phrase and a clue`, async (t) => {
    const page = await visit(t, server.url, PHONE, (page) =>
      page.addInitScript(`localStorage.setItem('hangman.keyOrder', '${order}')`),
    )
    await switchTo(page, 'fraze', '---- ----- --- ------- -----')
    t.same(await overflow(page), [0, 0])
    const keys = await boxes(page, '.keys button')
    t.equal(keys.filter((key) => key.width >= 27 && key.height >= 29).length, 37)
    const cells = await boxes(page, '.cell')
    t.equal(new Set(cells.map((cell) => cell.top)).size, 2, 'the phrase takes two lines')
    t.ok(cells[0].width >= 20)
    await page.setViewportSize({ width: 740, height: 360 })
    await page.waitForFunction(() => document.documentElement.scrollHeight === innerHeight)
  })
}

await t.test('the streak shows while playing, and on the daily word its own', async (t) => {
  const page = await visit(t, server.url, PHONE)
  for (const streak of [0, 1, 2]) {
    await boardIs(page, '-----------')
    if (streak > 0) t.equal(await figure(page, 'Streak'), streak)
    else t.equal(await page.locator('dt').count(), 2, 'a newcomer sees attempts and score alone')
    await guessWord(page, 'programming')
    await result(page).waitFor()
    await askAs(page, 'mutation { startGame { token } }')
  }
  await goTo(page, 'Daily')
  await shows(page, 'Daily word')
  t.equal(await figure(page, 'Daily streak'), 0)
  await goTo(page, 'Play')
  await boardIs(page, '-----------')
  await giveUp(page)
  t.equal(await figure(page, 'Streak'), 0)
})

await t.test('at 320 px other pages fit, and lead on through the header', async (t) => {
  const page = await visit(t, server.url, NARROW)
  await type(page, 'g')
  for (const name of [
    'Share live',
    'Daily',
    'Play together',
    'Lists',
    'Stats',
    'Settings',
    'Help',
  ]) {
    const link = name === 'Share live' && (await shareLive(page))
    const before = page.url()
    await (link ? link.click() : goTo(page, name))
    await page.waitForURL(({ href }) => href !== before)
    await page.getByRole('heading', { level: 1 }).waitFor()
    t.equal((await overflow(page))[0], 0, name)
  }
  await goTo(page, 'Play')
  await boardIs(page, '---g------g')
})

await t.test('at 320 px', async (t) => {
  const page = await visit(t, server.url, NARROW)

  await t.test('a word of 22 letters is on one line', async (t) => {
    await switchTo(page, 'long', '-'.repeat(22))
    t.equal(new Set((await boxes(page, '.cell')).map((cell) => cell.top)).size, 1)
    t.same(await overflow(page), [0, 0])
  })

  await t.test('a phrase breaks only between words, which stand well apart', async (t) => {
    await switchTo(page, 'phrase', '--- ----- ----- --- ----- ---- --- ---- ---')
    const [cell] = await boxes(page, '.cell')
    const words = await boxes(page, '.word')
    t.same(
      words.map((word) => Math.round(word.height / cell.height)),
      Array(9).fill(1),
    )
    t.ok(words[1].left - words[0].right > cell.width * 0.9)
    t.same(await overflow(page), [0, 0])
  })

  await t.test('the 32 Russian keys fit, and are big enough to tap', async (t) => {
    await switchTo(page, 'slova', '-'.repeat(21))
    const keys = await boxes(page, '.keys button')
    t.equal(keys.filter((key) => key.width >= 24).length, 32)
    t.same(await overflow(page), [0, 0])
  })

  await t.test('the review of a long word needs no scrolling sideways', async (t) => {
    await switchTo(page, 'long', '-'.repeat(22))
    await type(page, 'ze')
    await guessWord(page, 'counterrevolutionaries')
    await button(page, 'Review').click()
    await page.getByRole('table').waitFor()
    const [sheet, table] = await boxes(page, 'dialog, table')
    t.ok(table.right < sheet.right)
  })
})

await t.test('a win is animated, unless motion is reduced', async (t) => {
  const page = await visit(t, server.url, { reducedMotion: 'no-preference' })
  await type(page, 'zprogamin')
  await result(page).waitFor()
  const isAnimated = () =>
    page
      .locator('body *')
      .evaluateAll((all) =>
        all.some((element) => getComputedStyle(element).animationName !== 'none'),
      )
  t.ok(await isAnimated())
  await page.emulateMedia({ reducedMotion: 'reduce' })
  t.notOk(await isAnimated())
})
