import type { Page } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { field, linkOn, rowsOn, rowsReadBack, share, storedWords } from './authoring-support.js'
import { giveName } from './lists-support.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser } from './support/browser.js'
import { askAs, boardIs, button, figure, shows, type } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)
const url = `${server.url}/lists`

async function save(page: Page) {
  await button(page, 'Save changes').click()
  await shows(page, 'The changes are saved.')
}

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
  await shows(pupil, 'Ada guessed 2 of 2 words')
})

await t.test('two tabs never overwrite each other unasked', async (t) => {
  const first = await visit(t, url, { contrast: 'more' })
  await share(first, 'cat')
  await rowsReadBack(first)
  const second = await first.context().newPage()
  await second.goto(first.url())
  await field(second, 'Clue 1').fill('from the second')
  const stored = async () => (await storedWords(first))[0]

  await field(first, 'Add words').fill('dog')
  await save(first)
  await second.reload()
  await button(second, 'Save changes').click()
  await shows(second, 'This list has changed')
  t.same(await violationsOn(second), [])
  t.same(await stored(), ['cat', 'dog'])
  await button(second, 'Replace it with mine').click()
  await shows(second, 'The changes are saved.')
  t.same(await stored(), ['cat'])

  await field(first, 'Word 2').fill('hen')
  await button(first, 'Save changes').click()
  await button(first, 'Load the newer list').click()
  await shows(first, '1 word to play')
  t.same(await rowsOn(first), [['cat', 'from the second']])

  const stranger = await visit(t, first.url())
  await shows(stranger, 'Only its author can open it')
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
