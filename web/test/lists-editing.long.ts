import t from 'tap'
import {
  field,
  linkOn,
  rowsOn,
  rowsReadBack,
  save,
  share,
  storedWords,
  words,
} from './authoring-support.js'
import { joinByApi } from './lists-support.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser } from './support/browser.js'
import { button, shows } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)
const url = `${server.url}/lists`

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

const link = (page, name: string) => page.getByRole('link', { name, exact: true }).first()

await t.test('unsaved changes look unsaved, and a mend keeps its word', async (t) => {
  const page = await visit(t, url, { contrast: 'more' })
  await share(page, 'recieve')
  const id = (await linkOn(page)).split('/').at(-1)
  const ada = await joinByApi(server, id, 'Ada')
  await ada.start({ wordListId: id })
  await ada.giveUp()

  await link(page, 'Use again').click()
  await page.getByLabel('List name').fill('Stale')
  await page.goBack()
  await rowsReadBack(page)
  t.equal(await button(page, 'Discard changes').count(), 0)
  await field(page, 'Word 1').fill('receive')
  t.ok(await page.getByLabel('This corrects “recieve”').isChecked())
  await page.goBack()
  await page.getByRole('article').getByText('not saved yet').waitFor()
  await rowsReadBack(page)
  await shows(page, 'Your changes are not saved yet.')
  t.same(await violationsOn(page), [])
  await save(page)
  t.equal(await page.getByText('not saved yet').count(), 0)
  const wins = async () =>
    (await ada.ask(`{ myStanding(wordListId: "${id}") { wins } }`)).myStanding.wins
  t.equal(await wins(), 1)

  await field(page, 'Word 1').fill('deceive')
  await page.getByLabel('This corrects “receive”').uncheck()
  await save(page)
  t.equal(await wins(), 0)

  await link(page, 'My lists').click()
  await link(page, 'Use again').click()
  t.same(await rowsOn(page), [['deceive', '']])
  t.equal(await page.getByLabel('List name').inputValue(), 'Guess my words')
})

await t.test('a colleague gets a list of their own from a copy', async (t) => {
  const author = await visit(t, url)
  await share(author, 'cat - it purrs')
  await button(author, 'Give a copy').click()
  const colleague = await visit(t, await field(author, 'Link for a colleague').inputValue())
  t.same(await rowsOn(colleague), [['cat', 'it purrs']])
  await button(colleague, 'Create link').click()
  t.not(await linkOn(colleague), await linkOn(author))
  t.same(await storedWords(colleague), [['cat']])
  await shows(await visit(t, `${url}/copy/unknown`), 'Its author has deleted it')
})

await t.test('each doubt of the preview is settled in one step', async (t) => {
  const page = await visit(t, url, { contrast: 'more' })
  await words(page).fill('rain-Regen\nsnow-snowy weather\nx-Kreuz')
  await button(page, 'Start the clue at “-”').click()
  await button(page, 'Put back “x”').click()
  await shows(page, 'Cannot be played: fewer than 2 letters.')
  await field(page, 'Word 3').fill('cross')
  await field(page, 'Clue 2').fill('Snow falls')
  await shows(page, '1 clue gives away its word.')
  t.same(await violationsOn(page), [])
  await button(page, 'Keep lines whole').click()
  await shows(page, 'You corrected “x” to “cross – Kreuz”')
  await button(page, 'Forget this').click()

  await words(page).fill('owl & hoots\ngiraffe\nzzyzx')
  await page.getByLabel('Between word and clue').selectOption('Another sign')
  await field(page, 'Type the sign').fill('&')
  await shows(page, 'What follows “&” is taken as a clue')
  await button(page, 'Fill in missing clues').click()
  await shows(page, 'built-in list: 1 of 2')
  await button(page, 'Create link').click()
  await linkOn(page)
  t.match(await rowsReadBack(page), [
    ['owl', /^hoots$/],
    ['giraffe', /\w+ \w+/],
    ['zzyzx', /^$/],
  ])
})

await t.test('a double tap puts back one line, and drops a word for good', async (t) => {
  // So tall that nothing scrolls from under the finger.
  const page = await visit(t, url, { viewport: { width: 1280, height: 1500 } })
  await words(page).fill('cat\nx\ny\ndog')
  await button(page, 'Put back “x”').dblclick()
  await shows(page, 'Cannot be played')
  await button(page, 'Drop “cat”').dblclick()
  t.same(
    (await rowsOn(page)).map(([word]) => word),
    ['x', 'dog'],
  )
})
