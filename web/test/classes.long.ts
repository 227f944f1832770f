import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import readWorkbook from 'read-excel-file/node'
import t, { type Test } from 'tap'
import { change, createClass, showCard } from '../../api/test/support/classes.js'
import { startServer } from '../../api/test/support/command.js'
import { openRoom } from '../../api/test/support/rooms.js'
import { share } from './authoring-support.js'
import {
  digitsOf,
  greets,
  link,
  makeClass,
  playWords,
  rowShows,
  typeCard,
} from './classes-support.js'
import { finishList, giveName, scrollsSideways, signInAs, tableOn, WORDS } from './lists-support.js'
import { confirm, openSettings } from './support/account.js'
import { violationsOn } from './support/audits.js'
import { fromElsewhere, launchBrowser, PHONE } from './support/browser.js'
import { button, goTo, ready, shows } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)
const site = fromElsewhere(server.url)

/** A teacher with a class that has been set one list of `WORDS`. */
async function school(pupils = ['Ada', 'Ben']) {
  const client = server.client()
  const made = await createClass(client, pupils)
  const list = await client.share(WORDS.join('\n'), 'Animals')
  await change(client, 'assignList', { classId: made.id, wordListId: list.id })
  const open = (t: Test, path: string, screen = {}) =>
    visit(t, server.url + path, screen, signInAs(server, client))
  return { ...made, client, list, open }
}

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return download.path()
}

async function setList(page: Page, list: string, { dueOn = '', also = '' } = {}) {
  await button(page, 'Set a list').click()
  await page.getByRole('combobox', { name: 'List' }).selectOption({ label: list })
  if (also) await page.getByRole('checkbox', { name: also }).check()
  await page.getByLabel('Due date').fill(dueOn)
  await button(page, 'Set the list').click()
  await page.getByRole('columnheader', { name: list }).waitFor()
}

const sheetsOf = async (page: Page) =>
  (await page.pdf({ format: 'Letter', margin: { top: '1cm', bottom: '1cm' } }))
    .toString('latin1')
    .match(/\/Type \/Page\b/g)?.length

await t.test('a fortnight: two classes, three lists, a lost card and a restart', async (t) => {
  const { client, open, id, pupils } = await school()
  const [ada, ben] = pupils
  const other = await createClass(client, ['Cy'], { name: '4a' })
  for (const name of ['Week 1', 'Week 2']) await client.share(WORDS.join('\n'), name)
  const teacher = await open(t, `/class/${id}`)
  await setList(teacher, 'Week 1', { dueOn: '2020-01-06', also: '4a' })
  await setList(teacher, 'Week 2', { dueOn: '2999-01-07' })

  const laptop = await visit(t, `${site}/join`)
  await typeCard(laptop, ada.card)
  await shows(laptop, /Was due Mon,? 6 Jan/)
  await link(laptop, /^Week 1/).click()
  await playWords(laptop, [1], 'misspell')
  await button(laptop, /^Not Ada\?/).click()
  await laptop.getByRole('textbox', { name: 'Code' }).waitFor()
  await laptop.goBack()
  await laptop.waitForURL('**/join')
  t.same(await laptop.context().cookies(), [], 'going back does not find Ada')
  await typeCard(laptop, ben.card)
  await greets(laptop, 'Ben')

  const phone = await visit(t, `${site}/join#${ada.card}`, PHONE)
  await shows(phone, 'Words played: 1 of 3')
  await server.stop('SIGTERM')
  await server.start()
  await link(phone, /^Week 1/).click()
  await playWords(phone, [2, 3], 'misspell')
  await rowShows(teacher, 'Ada', '1 misspelt first')

  const cy = await showCard(server.url, other.pupils[0].card)
  const [{ wordList }] = (await cy.ask('{ myAssignments { wordList { id } } }')).myAssignments
  await cy.start({ wordListId: wordList.id })

  await link(teacher, 'Pupils and cards').click()
  await button(teacher, 'Card and name: Ada').click()
  await button(teacher, 'Replace card').click()
  await teacher
    .getByRole('dialog', { name: 'Replace this card?' })
    .getByText('Replace card')
    .click()
  await shows(teacher, 'This is the new card.')
  await teacher.keyboard.press('Escape')
  await phone.goto(`${site}/pupil`)
  await typeCard(phone, ada.card)
  await shows(phone, 'No card has that number.')
  await phone.getByRole('textbox', { name: 'Code' }).fill(await digitsOf(teacher, 'Ada'))
  await shows(phone, 'Words guessed: 3 of 3')

  await link(teacher, 'Progress').click()
  await rowShows(teacher, 'Ada', '3 of 3')
  t.same((await tableOn(teacher)).slice(1), [
    ['Ada', 'Not begun', '3 of 3 1 misspelt first', 'Not begun'],
    ['Ben', 'Not begun', 'Not begun Overdue', 'Not begun'],
    ['Finished', '0 of 2', '1 of 2', '0 of 2'],
  ])
  const [{ data: rows }] = await readWorkbook(await saved(teacher, 'Save for Excel'))
  t.same(rows[0].slice(4, 7), [
    'Week 1: guessed (of 3)',
    'Week 1: played',
    'Week 1: misspelt first',
  ])
  t.same(rows[1], ['Ada', null, null, null, 3, 3, 1, null, null, null])
  t.match(readFileSync(await saved(teacher, 'Save CSV'), 'utf8'), '"Ada",,,,3,3,1,,,')

  await link(teacher, 'Week 1').click()
  await shows(teacher, '1 player · 1 finished')
  await shows(teacher, 'Not begun: Ben')
  await teacher.getByRole('cell', { name: /frug/ }).waitFor()
  t.notMatch(await teacher.getByRole('main').innerText(), 'Cy', 'the other class is left out')

  await button(teacher, 'Play with the class').click()
  const code = await teacher.locator('.code').first().innerText()
  await laptop.goto(`${site}/join/${code}`)
  await button(laptop, 'Join').click()
  await shows(teacher, 'Ben')
  t.equal(await laptop.getByRole('textbox', { name: /name|player/i }).count(), 0)

  await goTo(laptop, 'Lists')
  await button(laptop, 'Not Ben?').click()
  await laptop.getByRole('textbox', { name: 'Code' }).fill(code)
  await t.resolves(shows(laptop, 'What is your name?'), 'someone with no card can come next')
})

await t.test('a register is checked, changed, printed and deleted', async (t) => {
  const page = await visit(t, `${site}/classes`, PHONE)
  await makeClass(page, '5c', `Sam\n\n${'x'.repeat(41)}\nsam`)
  await shows(page, 'More than one pupil will be called: sam.')
  await shows(page, /Line 3 .*at most 40 characters/)
  await makeClass(page, '5c', 'Sam\nSam')
  await button(page, 'Later').click()

  await button(page, 'Add pupils').click()
  await page.getByLabel('Pupils’ names').fill([...'ABCDEFGHI'].join('\n'))
  await page.getByRole('dialog').getByRole('button', { name: 'Add pupils' }).click()
  await digitsOf(page, 'I')
  t.equal(await sheetsOf(page), 2, 'the eleventh card is on a second sheet')

  await button(page, 'Card and name: Sam (2)').click()
  t.equal(await sheetsOf(page), 1, 'an open card is printed alone')
  await page.getByLabel('Pupil’s name').fill('Sam B')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog', { name: 'Sam B' }).waitFor()
  await button(page, 'Remove pupil').click()
  await shows(page, 'Sam B: their name, card, games and results are erased for good.')
  await page.getByRole('dialog', { name: 'Remove this pupil?' }).getByText('Remove pupil').click()
  await shows(page, '10 pupils')
  t.equal(await sheetsOf(page), 1)

  const pupil = await visit(t, `${site}/join/${await digitsOf(page, 'A')}`)
  await greets(pupil, 'A')
  await confirm(page, 'Delete class')
  await shows(page, 'Paste your register')
  await pupil.reload()
  await t.resolves(pupil.waitForURL('**/join'))
})

await t.test('a teacher’s browser is never offered to another player', async (t) => {
  const { open, client, pupils } = await school()
  const page = await open(t, '/lists')
  await button(page, 'Invite').click()
  await page.getByRole('link', { name: 'Try it yourself' }).click()
  await giveName(page, 'Miss')
  await ready(page)
  t.equal(await button(page, /Change player$/).count(), 0)
  await finishList(page)
  t.equal(await button(page, 'Next player').count(), 0)

  await page.goto(`${server.url}/room/${(await openRoom(client)).id}`)
  await page.getByLabel('Type your name').fill('Miss')
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: '1 player' }).waitFor()
  t.equal(await page.getByLabel('Add a player on this device').count(), 0)

  const newcomer = await visit(t, `${site}/lists`)
  await t.resolves(link(newcomer, 'Make a class').waitFor(), 'which needs no list first')
  await share(newcomer, WORDS.join('\n'))
  await link(newcomer, 'Try it yourself').waitFor()
  await newcomer.goto(`${site}/join#${pupils[0].card}`)
  await t.resolves(shows(newcomer, 'This is a teacher’s browser'), 'a card loses no list')
})

await t.test('a teacher is reminded of the link, and it brings the class back', async (t) => {
  const { open, id, pupils } = await school()
  const page = await open(t, '/join')
  await typeCard(page, pupils[0].card)
  await shows(page, 'This is a teacher’s browser')

  await page.goto(`${server.url}/settings`)
  await button(page, 'Sign out here').click()
  await shows(page, 'you would lose your classes: 3b.')
  await link(page, 'Save your sign-in link').click()
  await button(page, 'Save your sign-in link').click()
  t.ok(await button(page, 'I have saved it').isDisabled())
  const file = readFileSync(await saved(page, 'Save as a file'), 'utf8')
  await button(page, 'I have saved it').click()
  await page.getByText('Only this browser can open').waitFor({ state: 'detached' })

  await page.goto(`${server.url}/join#${pupils[0].card}`)
  await button(page, 'Use the card').click()
  await greets(page, 'Ada')
  await page.goto(`${server.url}/class/${id}/cards`)
  await shows(page, 'Only its teacher can open a class.')

  const app = await visit(t, server.url, PHONE)
  await openSettings(app)
  await app.getByLabel('Paste it here').fill('hangman')
  await button(app, 'Sign in').click()
  await shows(app, 'That is not a sign-in link.')
  await app.getByLabel('Paste it here').fill(/^http.*/m.exec(file)[0])
  await button(app, 'Sign in').click()
  await app.waitForURL(`${server.url}/classes`)
  await link(app, /^3b/).click()
  await t.resolves(rowShows(app, 'Ben', 'Not begun'))
})

await t.test('a pupil who is not signed in is led to their card', async (t) => {
  const { client, list, pupils } = await school()
  const [{ id: pupilId, card }] = pupils
  const listUrl = `${site}/list/${list.id}`
  const replace = async () => (await change(client, 'replaceCard', { pupilId })).pupils[0].card
  const phone = await visit(t, listUrl, PHONE)
  await link(phone, 'I have a card').click()
  await typeCard(phone, card)
  await link(phone, /^Animals/).click()
  await ready(phone)

  const second = await replace()
  await phone.keyboard.press('q')
  await phone.waitForURL('**/join')
  t.notMatch(await phone.getByRole('log').innerText(), 'blank', 'her word is not left in the log')
  await typeCard(phone, second)
  await greets(phone, 'Ada')

  await phone.goto('about:blank')
  await replace()
  await phone.goto(listUrl)
  await phone.waitForURL('**/join')
  await goTo(phone, 'Play')
  await t.resolves(ready(phone), 'the device is still good for a game')
})

await t.test('a handover with no network holds, though the tab is closed', async (t) => {
  const { pupils } = await school()
  const first = await visit(t, `${site}/join#${pupils[0].card}`)
  await greets(first, 'Ada')
  await first.route('**/graphql', (route) => route.abort())
  const signOut = first.waitForRequest((request) => /SignOut/.test(request.postData() ?? ''))
  await button(first, 'Not Ada?').click()
  await signOut
  await first.close()

  const next = await first.context().newPage()
  await next.goto(`${site}/pupil`)
  await next.waitForURL('**/join')
  await typeCard(next, pupils[1].card)
  await t.resolves(greets(next, 'Ben'))
})

await t.test('one word for a friend brings nothing of classes', async (t) => {
  const fetched: string[] = []
  const page = await visit(t, `${site}/lists`, {}, async (page) =>
    page.on('request', (request) => fetched.push(request.url())),
  )
  await share(page, 'owl')
  await link(page, 'Results').waitFor()
  t.notMatch(await page.getByRole('main').innerText(), /classes|the class|pupil|sign-in/i)
  t.notMatch(fetched.join(), /classes|pupil|Teacher/)
})

await t.test('every page of a class is accessible, and fits a phone', async (t) => {
  const { open, id, pupils, list } = await school(['Ada', 'Maximiliana Featherstonehaugh-Okonkwo'])
  const page = await open(t, '/', PHONE)
  const stops = [
    ['/classes', 'New class'],
    ['/lists', 'Set for a class'],
    [`/class/${id}`, 'Not begun'],
    [`/class/${id}/cards`, 'Scan, or go to'],
    [`/class/${id}/pupil/${pupils[1].id}`, 'No word has been lost'],
    [`/class/${id}/list/${list.id}`, 'Not begun: Ada'],
    ['/help#pupils', 'How it is erased'],
  ]
  for (const [path, text] of stops) {
    await page.goto(server.url + path)
    await shows(page, text)
    t.same([await violationsOn(page), await scrollsSideways(page)], [[], false], text)
  }
  const home = await visit(t, `${site}/join#${pupils[1].card}`, PHONE)
  await shows(home, 'Words played')
  t.same([await violationsOn(home), await scrollsSideways(home)], [[], false], 'the pupil’s home')
})
