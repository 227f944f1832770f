import t from 'tap'
import { launchBrowser } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  choose,
  figure,
  giveUp,
  guessWord,
  key,
  ready,
  result,
  shows,
  submitOptions,
  type,
} from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, {
  lists: {
    'rhymes.txt': 'cat\nbat\nhat\ndog',
    'sorted.csv': 'word,category\ntiger,animals\nbanana,food\nlemon,fruit',
    'clued.csv': 'word,clue\nowl,it hoots',
    'de=wege.txt': 'Straße',
  },
})

const OPTIONS = '{ me { currentGame { wordList { id } category difficulty maxAttempts } } }'

await t.test('list, category, difficulty and attempts are remembered', async (t) => {
  const page = await visit(t, server.url)
  await choose(page, { 'Word list': 'builtin', Category: 'Animals', Attempts: '6' }, 'Hard')
  await giveUp(page)
  await page.reload()
  await button(page, 'New game').click()
  await ready(page)
  t.same((await askAs(page, OPTIONS)).me.currentGame, {
    wordList: { id: 'builtin' },
    category: 'animals',
    difficulty: 'HARD',
    maxAttempts: 6,
  })
  t.match(await button(page, /^Game options/).innerText(), 'Animals · Hard')
})

await t.test('a remembered list that has gone gives way to the default', async (t) => {
  const page = await visit(t, server.url, {}, (page) =>
    page.addInitScript(
      `localStorage['hangman.options'] = '{"mode":"CLASSIC","wordListId":"gone"}'`,
    ),
  )
  await ready(page)
  t.equal((await askAs(page, OPTIONS)).me.currentGame.wordList.id, 'rhymes')
})

await t.test('options that match no word are refused, and cost nothing', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'z')
  // A category of one word has it at one level only.
  const emptyLevel = await server
    .client()
    .start({ wordListId: 'sorted', category: 'food', difficulty: 'EASY' })
    .then(
      () => 'Hard',
      () => 'Easy',
    )

  await submitOptions(page, { 'Word list': 'sorted', Category: 'Food' }, emptyLevel)
  await page.getByRole('dialog').getByRole('alert').waitFor()
  await page.keyboard.press('Escape')
  t.equal(await figure(page, 'Attempts left'), 9)
  t.equal(await figure(page, 'Total score'), 0)
  t.match(await page.locator(':focus').innerText(), 'Game options', 'the focus comes back')
})

await t.test('each hint costs an attempt, and the end gives the definition', async (t) => {
  const page = await visit(t, server.url)
  await choose(page, { 'Word list': 'builtin', Category: 'Animals' })
  await button(page, /^Clue/).click()
  await shows(page, 'Clue:')
  await button(page, /^Letter/).click()
  await button(page, /, in the word$/).waitFor()
  t.equal(await figure(page, 'Attempts left'), 8)

  await giveUp(page)
  const { word, definition } = (await askAs(page, '{ me { currentGame { word definition } } }')).me
    .currentGame
  t.match(await result(page).innerText(), definition)
  t.equal(await page.getByRole('img', { name: `The word: ${word}` }).count(), 1)
})

await t.test('a clue is offered only where there is one to take', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  t.equal(await button(page, /^Clue/).count(), 0)
  await choose(page, { 'Word list': 'clued' })
  await shows(page, 'it hoots')
  t.equal(await button(page, /^Clue/).count(), 0)
})

await t.test('a hint that cannot be given says why', async (t) => {
  const page = await visit(t, server.url)
  await choose(page, { Attempts: '1' })
  await button(page, /^Letter/).click()
  t.match(await page.locator('.scene-message.notice').innerText(), 'your last attempt')
  t.equal(await figure(page, 'Attempts left'), 1)
})

await t.test(
  'the review counts the chosen category, and explains only a star that shows',
  async (t) => {
    const page = await visit(t, server.url)
    await choose(page, { 'Word list': 'sorted', Category: 'Animals' })
    await type(page, 'z')
    await giveUp(page)
    await button(page, 'Review').click()
    t.match(await page.locator('tbody tr').innerText(), /miss\s+1\s+0%/)
    t.notMatch(await page.getByRole('dialog').innerText(), 'No letter was a better guess')
  },
)

await t.test('the focus on a chosen option stands apart from it', async (t) => {
  const page = await visit(t, server.url, { colorScheme: 'dark' })
  await button(page, /^Game options/).click()
  await page.getByRole('combobox', { name: 'Attempts' }).press('Tab')
  const [outline, fill] = await page
    .locator('input:focus-visible')
    .evaluate((input) => [
      getComputedStyle(input).outlineColor,
      getComputedStyle(input.parentElement).backgroundColor,
    ])
  t.not(outline, fill)
})

await t.test('another language brings its own keys and spellings', async (t) => {
  const page = await visit(t, server.url)
  await choose(page, { 'Word list': 'wege' })
  await key(page, 'ß').click()
  await boardIs(page, '----ß-')
  await guessWord(page, 'STRASSE')
  await result(page).waitFor()
  t.equal(await figure(page, 'Total score'), 1)
})

await t.test('evil mode says what it does, dodges, and is reviewed', async (t) => {
  const page = await visit(t, server.url)
  await choose(page, {}, 'Evil')
  await shows(page, 'dodge your guesses')
  t.equal(await button(page, /^Clue|^Letter/).count(), 0)

  await type(page, 'dacbht')
  await button(page, 'Review').click()
  const rows = page.getByRole('dialog').locator('tbody tr')
  await rows.first().waitFor()
  const texts = (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim())
  const guesses = await page.getByRole('dialog').locator('.guess strong').allInnerTexts()
  t.equal(guesses.join(''), 'dacbht')
  t.equal(texts[0], 'd miss 4 25% a 75%')
  t.match(texts[1], /^a hit 3 100% a 100% No letter was likelier/)
  t.match(await page.getByRole('dialog').innerText(), /This game\s+3 misses\s+A robot\s+\d miss/)
})
