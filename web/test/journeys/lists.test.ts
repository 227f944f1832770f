import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { field, linkOn, rowsReadBack, save, share } from '../authoring-support.js'
import {
  card,
  filledTableOn,
  finishList,
  giveName,
  joinByApi,
  shareList,
  tableOn,
  wordOnBoard,
  WORDS,
} from '../lists-support.js'
import { fromElsewhere, launchBrowser, OTHER_HOST, PHONE } from '../support/browser.js'
import {
  askAs,
  boardIs,
  button,
  collectErrors,
  figure,
  scanQrCode,
  shows,
  type,
} from '../support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)
const url = `${server.url}/lists`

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
  t.same(await filledTableOn(author, 9), [
    ['Player', 'Guessed', 'cat', 'frog', 'zebra'],
    ['Ada', '3 of 3', 'Guessed 0', 'Guessed 0', 'Guessed 0'],
    ['Ben', '3 of 3', 'Guessed 2 q x', 'Guessed 2 q x', 'Guessed 2 q x'],
    ['Cy', '2 of 3', 'Guessed 1 q', 'Lost 1 q', 'Guessed 1 q'],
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

await t.test('the projector view follows the play, and holds no letter or word', async (t) => {
  const { id, playUrl, resultsUrl } = await shareList(server, 'жираф - пятнистый', 'Zoo', 'ru')
  const results = await visit(t, fromElsewhere(resultsUrl))
  const opened = results.context().waitForEvent('page')
  await results.getByRole('link', { name: 'Projector view' }).click()
  const page = await opened
  await shows(page, 'Scan to play')
  t.equal(await scanQrCode(page), fromElsewhere(playUrl))

  const russianIn = (html: string) => html.match(/\p{Script=Cyrillic}+/gu)?.join(' ')
  // Every page has notices in each language, for a browser that cannot run it.
  const notices = russianIn(await (await fetch(server.url)).text())
  const ada = await joinByApi(server, id, 'Ada')
  await ada.start({ wordListId: id })
  for (const letter of 'яжф') await ada.guess(letter)
  await card(page, 'Ada').getByRole('img', { name: '2 of 5 letters found' }).waitFor()
  t.match(await card(page, 'Ada').innerText(), 'Word 1 · 1 miss')
  t.equal(russianIn(await page.content()), notices, 'during a game')

  await ada.giveUp()
  await shows(page, 'Finished · 0 of 1')
  t.equal(russianIn(await page.content()), notices, 'after it')
  await page.reload()
  await shows(page, 'Finished · 0 of 1')
  t.equal(russianIn(await page.content()), notices, 'after a reload')

  t.notMatch(page.url() + (await page.content()), resultsUrl.split('/').at(-1))
  t.same((await tableOn(results))[0], ['Player', 'Guessed', 'жираф'])
})

await t.test('a list is edited under its link while a pupil plays', async (t) => {
  const author = await visit(t, url)
  await author.getByLabel('Picture').selectOption('Snowman')
  await share(author, 'cat - it purrs')
  const pupil = await visit(t, await linkOn(author))
  await giveName(pupil, 'Ada')
  await shows(pupil, 'Word 1 of 1')
  await pupil.getByRole('img', { name: /snowman/i }).waitFor()

  t.same(await rowsReadBack(author), [['cat', 'it purrs']])
  await field(author, 'Word 1').fill('frog')
  await field(author, 'Clue 1').fill('it croaks')
  await author.getByLabel('List name').fill('Pond')
  await author.getByLabel('Attempts').selectOption('4')
  await author.getByLabel('Picture').selectOption('Gallows')
  await save(author)

  await type(pupil, 'cat')
  await button(pupil, /^(Next word|See summary)$/).click()
  await boardIs(pupil, '----')
  await shows(pupil, 'it croaks')
  await shows(pupil, 'Pond')
  t.equal(await figure(pupil, 'Attempts left'), 4)
  await pupil.reload()
  await pupil.getByRole('img', { name: /gallows/i }).waitFor()
  await type(pupil, 'frog')
  await button(pupil, /^(Next word|See summary)$/).click()
  await shows(pupil, 'Ada guessed 1 of 1 word')
})

await t.test('"Use again" makes a copy with links and results of its own', async (t) => {
  const author = await visit(t, url)
  await author.getByLabel('Language').selectOption('German')
  await author.getByLabel('Picture').selectOption('Snowman')
  await share(author, 'Bär - brummt\nlaufen')
  const link = await linkOn(author)
  await server.client().start({ wordListId: link.split('/').at(-1) })

  await author.getByRole('link', { name: 'Use again' }).click()
  await shows(author, 'The copy gets new links')
  await button(author, 'Create link').click()
  t.not(await linkOn(author), link)
  const { mySharedLists } = await askAs(
    author,
    '{ mySharedLists { maxAttempts wordList { name language picture } } }',
  )
  t.same(mySharedLists, [mySharedLists[1], mySharedLists[1]])
  await author.getByRole('link', { name: 'Follow results' }).click()
  await shows(author, 'Nobody has started yet')

  await author.goto(url)
  t.same(await rowsReadBack(author), [
    ['Bär', 'brummt'],
    ['laufen', ''],
  ])
})
