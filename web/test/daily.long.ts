import type { Page } from 'playwright-core'
import t from 'tap'
import { confirm } from './support/account.js'
import { launchBrowser, PHONE } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  figure,
  guessWord,
  paste,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'one.txt': 'programming' } })
const daily = `${server.url}/daily`

// The server takes dates within a day of its own. These two stay so even if UTC's midnight passes.
const [today, tomorrow] = [0, 1].map((days) =>
  new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10),
)

const current = async (page: Page) =>
  (await askAs(page, '{ me { currentGame { id date word } } }')).me.currentGame
const at = (time: string) => (page: Page) => page.clock.setFixedTime(time)

/** Learns a date's word as the docs say one can: by giving up as someone else. */
async function wordOf(date: string) {
  const other = server.client()
  await other.start({ mode: 'DAILY', date })
  return (await other.giveUp()).word
}

await t.test('at one moment, Auckland plays a later date than Los Angeles', async (t) => {
  const dates = []
  for (const timezoneId of ['America/Los_Angeles', 'Pacific/Auckland']) {
    const page = await visit(t, daily, { timezoneId }, at(`${today}T20:00Z`))
    await ready(page)
    dates.push((await current(page)).date)
  }
  t.same(dates, [today, tomorrow])
})

await t.test(
  'a win shows the streak and the wait, and midnight brings the next word',
  async (t) => {
    const page = await visit(t, daily, { timezoneId: 'UTC' }, at(`${today}T23:58:30Z`))
    await guessWord(page, await wordOf(today))
    await shows(page, '00:01:30')
    t.equal(await figure(page, 'Daily streak'), 1)
    await page.reload()
    await result(page).waitFor()

    await page.clock.setFixedTime(`${tomorrow}T00:00:01Z`)
    await button(page, 'Today’s word').click()
    await guessWord(page, await wordOf(tomorrow))
    await shows(page, '23:59:59')
    t.equal(await figure(page, 'Daily streak'), 2)
  },
)

await t.test('midnight does not take away a game in progress', async (t) => {
  const page = await visit(t, daily, { timezoneId: 'UTC' }, at(`${today}T23:59:59Z`))
  await ready(page)
  await page.clock.setFixedTime(`${tomorrow}T00:00:05Z`)
  await guessWord(page, await wordOf(today))
  await button(page, 'Today’s word').waitFor()
  t.match(await current(page), { date: today })
})

await t.test('nor does a reload after it, until the player asks for the new word', async (t) => {
  const page = await visit(t, daily, { timezoneId: 'UTC', ...PHONE }, at(`${today}T23:59:59Z`))
  await type(page, 'e')
  const { id } = await current(page)
  await askAs(page, 'mutation { startGame { token } }')
  await page.clock.setFixedTime(`${tomorrow}T00:00:05Z`)
  await page.reload()
  await button(page, /^e, (not )?in the word/).waitFor()
  t.match(await current(page), { id, date: today })

  await confirm(page, 'Today’s word')
  await button(page, 'e').waitFor()
  t.match(await current(page), { date: tomorrow })
  t.equal(await button(page, 'Today’s word').count(), 0)
})

await t.test('the text to share spoils nothing, and has no link to localhost', async (t) => {
  const page = await visit(t, daily, { timezoneId: 'UTC' }, at(`${today}T12:00Z`))
  const word = await wordOf(today)
  await type(page, [...'zqxjkv'].find((letter) => !word.includes(letter)) + word[0])
  await guessWord(page, word)
  await button(page, 'Share').click()
  await button(page, 'Copied').waitFor()
  const date = new Date(today).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })
  t.equal(await paste(page), `Hangman · ${date} · English\nWon with 9 of 10 attempts left\n❌🟩🟩`)
})

await t.test('the text to share owns up to a clue', async (t) => {
  const page = await visit(t, daily, { timezoneId: 'UTC' }, at(`${today}T12:00Z`))
  await button(page, /^Clue/).click()
  await shows(page, 'Clue:')
  await guessWord(page, await wordOf(today))
  await button(page, 'Share').click()
  await button(page, 'Copied').waitFor()
  t.match(await paste(page), '9 of 10 attempts left\nTook the clue\n🟩')
})

await t.test('a daily game started elsewhere leaves the board alone, but counts', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await askAs(
    page,
    'mutation { startGame(options: {mode: DAILY}) { token } giveUp { game { id } } }',
  )
  await shows(page, '−1')
  await boardIs(page, '---g------g')
  t.equal(await figure(page, 'Losses'), 1)
})
