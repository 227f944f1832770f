import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import {
  card,
  finishList,
  giveName,
  shareList,
  tableOn,
  wordOnBoard,
  WORDS,
} from './lists-support.js'
import { launchBrowser, OTHER_HOST, PHONE } from './support/browser.js'
import {
  askAs,
  button,
  collectErrors,
  figure,
  result,
  scanQrCode,
  shows,
  type,
} from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)

await t.test('three players finish a list through its link while the results follow', async (t) => {
  const errors: string[] = []
  const open = (url: string, screen = {}) =>
    visit(t, url, screen, async (page) => collectErrors(page, errors))

  const author = await open(`http://${OTHER_HOST}:${server.port}/lists`)
  await author.getByLabel('Words').fill(WORDS.join('\n'))
  await author.getByLabel('List name').fill('Animals')
  await button(author, 'Create link').click()
  const link = await author.getByRole('textbox', { name: 'Link for players' }).inputValue()
  t.equal(await scanQrCode(author), link)
  await author.getByRole('link', { name: 'Follow results' }).click()
  await shows(author, 'Nobody has started yet')

  const [ada, ben, cy] = [await open(link, PHONE), await open(link), await open(link)]
  await giveName(ada, 'Ada')
  await giveName(ben, 'Ben')
  await giveName(cy, 'Cy')
  await shows(author, '3 words · 3 players · 0 finished')

  const [first] = await wordOnBoard(ada)
  await type(ada, first)
  await card(author, 'Ada')
    .getByRole('img', { name: `The word: ${first}, blank` })
    .waitFor()

  await Promise.all([
    finishList(ada),
    finishList(ben, { misses: 'qx' }),
    finishList(cy, { misses: 'q', lose: 'frog' }),
  ])
  await shows(author, '3 players · 3 finished')
  t.same(await tableOn(author), [
    ['Player', 'Guessed', 'cat', 'frog', 'zebra'],
    ['Ada', '3 of 3', 'Guessed 0', 'Guessed 0', 'Guessed 0'],
    ['Ben', '3 of 3', 'Guessed 2', 'Guessed 2', 'Guessed 2'],
    ['Cy', '2 of 3', 'Guessed 1', 'Lost 1', 'Guessed 1'],
    ['Guessed by', '', '3 of 3', '2 of 3', '3 of 3'],
  ])

  await cy.getByRole('heading', { name: 'Cy guessed 2 of 3 words' }).waitFor()
  t.same((await tableOn(cy)).slice(1).sort(), [
    ['Guessed cat', '1'],
    ['Guessed zebra', '1'],
    ['Lost frog', '1'],
  ])
  await cy.goto(link.replace('/list/', '/results/'))
  await shows(cy, 'These results are gone')
  t.same(errors, [], 'the console has no errors')
})

await t.test('a reload keeps the place: in a word, after it, and at the summary', async (t) => {
  const page = await visit(t, (await shareList(server)).playUrl)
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
})

await t.test('players take turns on one laptop, and its owner stays who they were', async (t) => {
  const { playUrl, resultsUrl } = await shareList(server)
  const page = await visit(t, playUrl)
  await giveName(page, 'Ada')
  await finishList(page)
  await button(page, 'Next player').click()

  await giveName(page, 'Ben')
  await type(page, 'qx')
  await page.reload()
  t.equal(await figure(page, 'Attempts left'), 8, 'a guest’s place survives a reload')

  await button(page, 'Not Ben? Change player').click()
  await button(page, 'Someone else').click()
  await giveName(page, 'Cy')
  await finishList(page, { lose: 'cat' })
  await button(page, 'Next player').click()
  await button(page, 'Someone else').waitFor()

  const tab = await page.context().newPage()
  await tab.goto(playUrl)
  await button(tab, 'Someone else').waitFor()
  t.same(await button(tab, /^Play as/).allInnerTexts(), ['Play as Ada', 'Play as Ben'])
  await button(tab, 'Play as Ben').click()
  t.equal(await figure(tab, 'Attempts left'), 8, 'and so it does in a new tab')
  await finishList(tab)

  t.same(await askAs(page, '{ me { name totalScore } }'), { me: { name: 'Ada', totalScore: 3 } })
  const rows = await tableOn(await visit(t, resultsUrl))
  t.same(
    rows.slice(1, -1).map(([name, total]) => `${name} ${total}`),
    ['Ada 3 of 3', 'Ben 3 of 3', 'Cy 2 of 3'],
  )
})

await t.test('a player with no name gives one, and keeps their score and game', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'e')
  const before = await askAs(page, '{ me { id currentGame { id } } }')
  await page.goto((await shareList(server)).playUrl)
  await giveName(page, ' ')
  t.match(await page.getByRole('alert').innerText(), 'The name is empty')
  await giveName(page, 'Ada')
  await shows(page, 'Word 1 of 3')
  t.same(
    await askAs(page, `{ me { id name } game(id: "${before.me.currentGame.id}") { status } }`),
    {
      me: { id: before.me.id, name: 'Ada' },
      game: { status: 'IN_PROGRESS' },
    },
  )
})

await t.test('a guest whom the server no longer knows is asked who they are', async (t) => {
  const { id, playUrl } = await shareList(server)
  const page = await visit(t, playUrl)
  await giveName(page, 'Ada')
  await button(page, /Change player$/).click()
  await button(page, 'Someone else').click()
  await giveName(page, 'Ben')
  await shows(page, 'Word 1 of 3')

  const guest = await page.evaluate((key) => sessionStorage[key], `hangman.seat.${id}`)
  await server.client(JSON.parse(guest).token).ask('mutation { deletePlayer { deletedId } }')
  await page.reload()
  await button(page, 'Someone else').waitFor()
  t.same(await button(page, /^Play as/).allInnerTexts(), ['Play as Ada'])
})
