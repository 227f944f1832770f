import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Locator, Page } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser, PHONE } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  choose,
  figure,
  giveUp,
  goTo,
  guessesOf,
  key,
  ready,
  result,
  shows,
  submitOptions,
  type,
} from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

const dialog = (page: Page) => page.getByRole('dialog')

async function centreOf(control: Locator) {
  const { x, y, width, height } = await control.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** Presses that the page sees 150 ms apart, however long a busy machine takes between them. */
async function quickHand(page: Page) {
  const browser = await page.context().newCDPSession(page)
  let timestamp = Date.now() / 1000
  return {
    async tap(point: { x: number; y: number }) {
      timestamp += 0.15
      for (const type of ['mousePressed', 'mouseReleased'] as const) {
        const press = { type, button: 'left', clickCount: 1, timestamp } as const
        await browser.send('Input.dispatchMouseEvent', { ...point, ...press })
      }
    },
    async enter() {
      timestamp += 0.15
      const enter = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp }
      await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...enter })
      await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter })
    },
  }
}

async function goOffline(page: Page) {
  await page.route('**/graphql', (route) => route.abort())
  return () => page.unroute('**/graphql')
}

await t.test('a double tap on "Start game" does not guess the letter beneath', async (t) => {
  const page = await visit(t, server.url, PHONE)
  await button(page, /^Game options/).click()
  const start = await button(page, 'Start game').boundingBox()
  const beneath = await key(page, 'w').boundingBox()
  const top = Math.max(start.y, beneath.y)
  const bottom = Math.min(start.y + start.height, beneath.y + beneath.height)
  t.ok(top < bottom, 'the button lies over a key')
  const point = { x: beneath.x + beneath.width / 2, y: (top + bottom) / 2 }
  const hand = await quickHand(page)
  await hand.tap(point)
  await dialog(page).waitFor({ state: 'detached' })
  await hand.tap(point)
  await type(page, 'g')
  t.equal(await guessesOf(page), 'g')
})

await t.test('quick taps on neighbouring letters all count', async (t) => {
  const page = await visit(t, server.url, PHONE)
  await ready(page)
  const [g, h] = [await centreOf(key(page, 'g')), await centreOf(key(page, 'h'))]
  const hand = await quickHand(page)
  await hand.tap({ ...g, x: g.x + 8 })
  await boardIs(page, '---g------g')
  await hand.tap({ ...h, x: h.x - 8 })
  await type(page, 'm')
  t.equal(await guessesOf(page), 'ghm')
})

await t.test('a double tap on a letter leaves its result on show', async (t) => {
  const page = await visit(t, server.url, PHONE)
  await ready(page)
  const point = await centreOf(key(page, 'g'))
  const hand = await quickHand(page)
  await hand.tap(point)
  await boardIs(page, '---g------g')
  const sent: string[] = []
  page.on('request', (request) => sent.push(request.postDataJSON()?.variables.text))
  await hand.tap(point)
  t.match(await page.locator('.scene-message').innerText(), 'Yes, "g" is in the word.')
  await type(page, 'm')
  t.same(sent, ['m'])

  await page.keyboard.type('g')
  await t.resolves(shows(page, 'You have already tried "g".'), 'a later try is answered')
})

await t.test('a double tap on Guess does not skip the warning', async (t) => {
  const page = await visit(t, server.url, PHONE)
  await page.getByLabel('The whole word').fill('cat')
  const point = await centreOf(button(page, 'Guess'))
  const hand = await quickHand(page)
  await hand.tap(point)
  await shows(page, 'That has 3 letters')
  await hand.tap(point)
  t.equal(await page.getByLabel('The whole word').inputValue(), 'cat')
})

await t.test('a double Enter on the right word does not skip the result', async (t) => {
  const page = await visit(t, server.url)
  await page.getByLabel('The whole word').fill('programming')
  const hand = await quickHand(page)
  await hand.enter()
  await result(page).waitFor()
  await hand.enter()
  t.equal(await button(page, 'New game').getAttribute('aria-busy'), 'false')
  t.equal(await guessesOf(page), 'programming')
})

await t.test('a waiting hint is at stake, and the old board takes no letters', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  const goOnline = await goOffline(page)
  await button(page, /^Letter/).click()
  await shows(page, 'Waiting for your letter')
  await button(page, 'New game').click()
  await button(page, 'Take the loss').click()
  await shows(page, 'Waiting for the next game')
  const { x, y } = await centreOf(page.locator('.keys button').first())
  await page.mouse.click(x, y)
  await page.keyboard.type('z')

  await goOnline()
  await shows(page, 'The word was "programming". Here is a new one.')
  await type(page, 'g')
  t.equal(await guessesOf(page), 'g')
})

await t.test('closing the options takes back a start that is waiting', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  const goOnline = await goOffline(page)
  await submitOptions(page, {})
  await button(page, 'Starting…').waitFor()
  await page.keyboard.press('Escape')
  await goOnline()
  await type(page, 'm')
  t.equal(await guessesOf(page), 'gm')
  t.equal(await figure(page, 'Total score'), 0)
})

await t.test('waiting guesses still show after a visit to another page', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  const goOnline = await goOffline(page)
  await page.keyboard.type('gz')
  await goTo(page, 'Help')
  await shows(page, 'For programmers')
  await page.goBack()
  await button(page, 'z, sending').waitFor()
  await page.keyboard.type('m')
  await goOnline()
  await boardIs(page, '---g--mm--g')
  t.equal(await guessesOf(page), 'gzm')
})

await t.test('a request that hangs is owned up to within seconds', async (t) => {
  const page = await visit(t, server.url, {}, (page) => page.clock.install())
  await ready(page)
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.route('**/graphql', () => {})
  await Promise.all([page.waitForRequest('**/graphql'), page.keyboard.type('g')])
  await page.clock.runFor(3000)
  t.match(await page.getByRole('status').innerText(), 'No answer yet')
})

await t.test('a category that has left the server is all that is forgotten', async (t) => {
  const own = await startServer(t, { lists: { 'one.csv': 'word,category\ntiger,animals' } })
  const [inDialog, afterResult] = [await visit(t, own.url), await visit(t, own.url)]
  for (const page of [inDialog, afterResult])
    await choose(page, { Category: 'Animals', Attempts: '6' })
  await giveUp(afterResult)
  await own.stop()
  await inDialog.getByText('Connection lost').waitFor()
  writeFileSync(join(dirname(own.database), 'one.csv'), 'owl')
  await own.start()

  await button(inDialog, /^Game options/).click()
  await inDialog.getByRole('combobox', { name: 'Category', disabled: true }).waitFor()
  await button(inDialog, 'Start game').click()
  await button(afterResult, 'New game').click()
  for (const page of [inDialog, afterResult]) {
    await boardIs(page, '---')
    const { me } = await askAs(page, '{ me { currentGame { category maxAttempts } } }')
    t.same(me.currentGame, { category: null, maxAttempts: 6 })
  }
})
