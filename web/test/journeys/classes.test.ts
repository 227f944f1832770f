import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { share } from '../authoring-support.js'
import {
  cardOn,
  digitsOf,
  greets,
  link,
  makeClass,
  playWords,
  rowShows,
  typeCard,
} from '../classes-support.js'
import { tableOn, WORDS } from '../lists-support.js'
import { fromElsewhere, launchBrowser, PHONE } from '../support/browser.js'
import { button, collectErrors, goTo, scanQrCode, shows } from '../support/game.js'

const visit = await launchBrowser()
const site = fromElsewhere((await startServer(t)).url)

await t.test('a new teacher makes a class, and sees a pupil do its list', async (t) => {
  const errors: string[] = []
  const open = (url: string, screen = {}) =>
    visit(t, url, screen, async (page) => collectErrors(page, errors))

  const teacher = await open(`${site}/classes`)
  await makeClass(teacher, '3b', 'Ada\n\nBen\tOkri\n')
  await button(teacher, 'Copy').click()
  await button(teacher, 'I have saved it').click()
  await teacher.getByRole('dialog').waitFor({ state: 'detached' })
  const bensCard = await digitsOf(teacher, 'Ben Okri')
  const adasLink = await scanQrCode(teacher, cardOn(teacher, 'Ada'))
  t.equal(adasLink, `${site}/join#${(await digitsOf(teacher, 'Ada')).replaceAll(' ', '')}`)

  await goTo(teacher, 'Lists')
  await teacher.getByLabel('List name').fill('Animals')
  await share(teacher, WORDS.join('\n'))
  await button(teacher, 'Set for a class').first().click()
  await button(teacher, 'Set the list').click()
  await shows(teacher, 'The list is set.')
  await link(teacher, /^3b/).click()
  await rowShows(teacher, 'Ada', 'Not begun')

  const phone = await open(adasLink, PHONE)
  await greets(phone, 'Ada')
  await link(phone, /^Animals/).click()
  await playWords(phone, [1], 'lose')
  await rowShows(teacher, 'Ada', 'Played 1 of 3')
  await playWords(phone, [2, 3], 'lose')
  await rowShows(teacher, 'Ada', /^\s*2 of 3/)
  t.same(await tableOn(teacher), [
    ['Pupil', 'Animals'],
    ['Ada', '2 of 3'],
    ['Ben Okri', 'Not begun'],
    ['Finished', '1 of 2'],
  ])
  await link(teacher, 'Ada').click()
  await teacher.getByRole('row', { name: 'frog Animals Lost' }).waitFor()

  await link(phone, 'My lists').click()
  await shows(phone, 'Words guessed: 2 of 3')
  await button(phone, 'Not Ada?').click()
  await typeCard(phone, bensCard)
  await greets(phone, 'Ben Okri')
  await shows(phone, 'Words played: 0 of 3')
  t.same(errors, [])
})
