import t from 'tap'
import { editList } from '../../api/test/support/lists.js'
import {
  card,
  finishList,
  giveName,
  joinByApi,
  shareList,
  signInAs,
  tableOn,
  wordOnBoard,
  WORDS,
} from './lists-support.js'
import { launchBrowser } from './support/browser.js'
import { askAs, button, figure, giveUp, ready, result, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)

await t.test('a reload keeps the place: in a word, after it, and at the summary', async (t) => {
  const [first, second] = [await shareList(server), await shareList(server)]
  const page = await visit(t, first.playUrl)
  await giveName(page, 'Ada')
  const word = await wordOnBoard(page)
  await type(page, 'q')
  await page.reload()
  await shows(page, 'Word 1 of 3')
  t.equal(await wordOnBoard(page), word)
  t.equal(await figure(page, 'Attempts left'), 9)

  await type(page, word)
  await page.reload()
  t.match(await result(page).innerText(), '2 words to go')
  await page.keyboard.press('Enter')
  await finishList(page, { from: 2 })
  await page.reload()
  t.match(await page.getByRole('heading').innerText(), /Ada guessed\s+3 of 3 words/)

  await t.test('a handover on another list frees the seat on this one', async (t) => {
    await page.goto(second.playUrl)
    await giveName(page, 'ada')
    await button(page, /Change player$/).click()
    await page.goto(first.playUrl)
    await t.resolves(shows(page, 'What is your name?'))
  })
})

await t.test('players take turns on one laptop, and none sees another’s words', async (t) => {
  const { playUrl, resultsUrl } = await shareList(server)
  const page = await visit(t, playUrl)
  const anyWord = new RegExp(`\\b(${WORDS.join('|')})\\b`)
  const textOf = (tab) => tab.locator('body').textContent()
  await giveName(page, 'Ada')
  await finishList(page)
  await button(page, 'Next player').click()
  await shows(page, 'What is your name?')
  t.notMatch(await textOf(page), anyWord, 'not even in the log for screen readers')

  await giveName(page, ' ada')
  await button(page, 'Continue as Ada (3 words done)').click()
  await page.getByRole('heading', { name: 'Ada guessed 3 of 3 words' }).waitFor()
  t.notMatch(await textOf(page), anyWord, 'nor by giving her name')
  await button(page, 'Next player').click()

  await giveName(page, 'Ben')
  const first = await wordOnBoard(page)
  await type(page, first)
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate('void open(location)'),
  ])
  await result(tab).waitFor()
  await button(page, 'Not Ben? Change player').click()
  await shows(tab, 'What is your name?')
  await tab.close()

  await giveName(page, 'Ben')
  await button(page, 'Continue as Ben (1 word done)').click()
  await shows(page, 'Word 2 of 3')
  t.notMatch(await textOf(page), anyWord, 'continuing skips the word just finished')
  await finishList(page, { from: 2 })
  t.same(
    (await tableOn(page))
      .slice(1)
      .map(([word]) => word)
      .sort(),
    WORDS.filter((word) => word !== first).map((word) => `Guessed ${word}`),
  )

  await button(page, 'Next player').click()
  await giveName(page, 'Ben')
  await button(page, 'No, I have the same name').click()
  await shows(page, 'Word 1 of 3')

  t.same(await askAs(page, '{ me { name totalScore } }'), { me: { name: null, totalScore: 0 } })
  await page.goto(resultsUrl)
  const rows = await tableOn(page)
  t.same(
    rows.slice(1, -1).map(([name, total]) => `${name} ${total}`),
    ['Ada 3 of 3', 'Ben 3 of 3', 'Ben (2) 0 of 0'],
  )
})

await t.test('giving a name leaves the browser’s own player as they were', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'e')
  const ME = '{ me { id name totalScore currentGame { id status } } }'
  const before = await askAs(page, ME)
  await page.goto((await shareList(server, 'Bär - ein Tier', 'Tiere', 'de')).playUrl)
  await giveName(page, ' ')
  await shows(page, 'The name is empty')
  await giveName(page, 'Big Shit')
  await shows(page, 'That name cannot be shown')
  await giveName(page, 'Ada')
  await ready(page)
  await giveUp(page)
  t.same(await page.locator('.cell').allInnerTexts(), [...'Bär'], 'as the list spells it')
  t.equal(await figure(page, 'Losses'), 1)
  t.notMatch(await page.locator('body').innerText(), /total score/i)
  t.same(await askAs(page, ME), before)
})

await t.test('players whom the first release left in a browser go on', async (t) => {
  const { id, playUrl } = await shareList(server)
  const [ada, ben] = [await joinByApi(server, id, 'Ada', 1), await joinByApi(server, id, 'Ben', 2)]
  const guest = { id: (await ben.me()).id, name: 'Ben', token: ben.token }
  const page = await visit(t, playUrl, {}, signInAs(server, ada))
  await shows(page, 'What is your name?')
  await page.evaluate(
    ([id, guest]) => {
      localStorage[`hangman.guests.${id}`] = `[${guest}]`
      sessionStorage[`hangman.seat.${id}`] = guest
    },
    [id, JSON.stringify(guest)],
  )
  await page.reload()
  await shows(page, 'Word 2 of 3')
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
  t.notMatch(stored, ben.token, 'and the browser keeps no token')

  for (const [name, position] of [
    ['Ada', 2],
    ['Ben', 3],
  ] as const) {
    await button(page, /Change player$/).click()
    await giveName(page, name)
    await button(page, /^Continue as/).click()
    await ready(page)
    t.match(await page.getByRole('heading', { level: 1 }).innerText(), `Word ${position} of 3`)
  }

  await ben.ask('mutation { deletePlayer { deletedId } }')
  await page.reload()
  await button(page, 'Next player').click()
  await giveName(page, 'Ben')
  await shows(page, 'Word 1 of 3')
})

await t.test('pupils and the projector follow an edit of the words and the picture', async (t) => {
  const { id, author, playUrl, resultsUrl } = await shareList(server, 'cat')
  const projector = await visit(t, `${resultsUrl}?projector`)
  const page = await visit(t, playUrl)
  await giveName(page, 'Ada')
  await shows(page, 'Word 1 of 1')

  const entries = [{ word: 'frog' }, { word: 'zebra' }]
  await editList(author, { id, version: 1, name: 'Animals', entries, picture: 'SNOWMAN' })
  await shows(projector, '2 words · 1 player · 0 finished')
  await card(projector, 'Ada')
    .getByLabel(/snowman/i)
    .waitFor()
  await type(page, 'cat')
  await shows(page, '2 words to go')
  await button(page, 'Next word').click()
  await shows(page, 'Word 1 of 2 Animals')
  await page.getByRole('img', { name: /snowman/i }).waitFor()
  await card(projector, 'Ada').getByText('Word 1 · 0 misses').waitFor()

  await type(page, await wordOnBoard(page))
  await button(page, 'Next word').click()
  await shows(page, 'Word 2 of 2')
  await giveUp(page)
  await shows(projector, 'Finished · 1 of 2')
  await button(page, 'See summary').click()
  t.match(await page.getByRole('heading', { name: /^Ada/ }).innerText(), /1 of 2 words/)
})

await t.test('a pupil’s counter does not run backwards as a dropped word ends', async (t) => {
  const { id, author, playUrl, resultsUrl } = await shareList(server)
  const page = await visit(t, playUrl)
  await giveName(page, 'Ada')
  await type(page, await wordOnBoard(page))
  await button(page, 'Next word').click()
  await shows(page, 'Word 2 of 3')
  const dropped = await wordOnBoard(page)
  const entries = WORDS.filter((word) => word !== dropped).map((word) => ({ word }))
  await editList(author, { id, version: 1, entries })
  await type(page, dropped)
  await shows(page, /Word \d of 2/)
  t.match(await page.getByRole('heading', { level: 1 }).innerText(), 'Word 2 of 2')
  await shows(page, '1 word to go')

  await page.reload()
  await shows(page, '1 word to go')
  t.match(
    await page.getByRole('heading', { level: 1 }).innerText(),
    'Word 2 of 2',
    'or on a reload',
  )
  await page.goto(resultsUrl)
  await card(page, 'Ada').getByText('Word 2 · guessed').waitFor()
})
