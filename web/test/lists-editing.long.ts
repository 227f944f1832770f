import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { field, rowsOn, rowsReadBack, save, share, storedWords } from './authoring-support.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser } from './support/browser.js'
import { button, shows } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)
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
