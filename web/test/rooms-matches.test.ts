import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser, OTHER_HOST, PHONE } from './support/browser.js'
import {
  boardIs,
  button,
  collectErrors,
  guessWord,
  key,
  scanQrCode,
  shows,
} from './support/game.js'
import {
  announcements,
  giveName,
  heading,
  overflowOf,
  PROJECTOR,
  push,
  roomsOn,
  standings,
} from './support/rooms.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'fruit.txt': 'banana' } })
const host = roomsOn(server, visit)

const everywhere = (pages, check) => Promise.all(pages.map(check))

await t.test('a class joins by code, link and QR code, and plays by turns', async (t) => {
  const site = `http://${OTHER_HOST}:${server.port}`
  const screen = await visit(t, `${site}/rooms`, PROJECTOR)
  await button(screen, /^With a class/).click()
  await heading(screen, 'Waiting for players…')
  t.ok(await screen.getByRole('radio', { name: 'Vote' }).isChecked())
  await screen.getByRole('radio', { name: 'Take turns' }).press('Space')
  await push(screen, 'Options')
  await screen.getByRole('combobox', { name: 'Words', exact: true }).selectOption('2')
  await screen.getByRole('combobox', { name: 'Time for a turn' }).selectOption('No clock')
  await push(screen, 'Done')
  await shows(screen, `${OTHER_HOST}:${server.port}/join`)
  const code = await screen.locator('.code').innerText()
  t.match(code, /^\d{4} \d{4}$/)

  const ann = await visit(t, `${site}/join`, PHONE)
  await ann.getByRole('textbox', { name: 'Code' }).pressSequentially(code)
  const ben = await visit(t, `${site}/join/${code.replace(' ', '')}`, PHONE)
  const cy = await visit(t, await scanQrCode(screen), PHONE)
  for (const [name, page] of Object.entries({ Ann: ann, Ben: ben, Cy: cy })) {
    await giveName(page, name)
    await shows(screen, name)
  }
  const all = [screen, ann, ben, cy]
  const errors = []
  for (const page of all) collectErrors(page, errors)
  await everywhere(all, (page) => shows(page, '2 words · fruit'))

  await push(screen, 'Start')
  await heading(ann, 'Your turn, Ann!')
  await everywhere([screen, ben, cy], (page) => heading(page, 'It is Ann’s turn'))
  await guessWord(ben, 'banana')
  t.equal(await ben.getByLabel('The whole word').inputValue(), 'banana', 'out of turn, it waits')
  await key(ann, 'a').tap()
  await everywhere(all, (page) => shows(page, 'Ann found “a”: 3 points.'))
  await everywhere(all, (page) => boardIs(page, '-a-a-a'))
  t.same(
    await everywhere(all, overflowOf),
    all.map(() => [0, 0]),
  )

  await key(ben, 'z').tap()
  await everywhere(all, (page) => shows(page, 'Ben tried “z”: a miss.'))
  await screen.getByRole('img', { name: /^The snowman: [1-9]/ }).waitFor()
  await cy.getByRole('img', { name: /^The snowman/ }).waitFor()
  await guessWord(cy, 'cabana')
  await shows(ann, 'Cy tried “cabana”: a miss.')
  await shows(screen, 'Cy tried a wrong word.')
  await push(screen, 'Skip the turn')
  await heading(ben, 'Your turn, Ben!')
  await push(ben, 'Guess')
  await everywhere(all, (page) => heading(page, 'Ben solved it!'))
  t.same(await standings(cy), ['Ben 6', 'Ann 3', 'Cy 0'])

  await push(screen, 'Next word')
  await heading(cy, 'Word 2 of 2')
  await guessWord(cy, 'banana')
  await push(screen, 'See who won')
  await everywhere(all, (page) => heading(page, 'Cy wins!'))
  await shows(ann, 'Ann, you are number 3 of 3.')

  await push(screen, 'Play again')
  await everywhere(all, (page) => heading(page, '3 players'))
  await push(screen, 'Start')
  await heading(screen, 'Word 1 of 2')
  t.same(await standings(screen), ['Ann 0', 'Ben 0', 'Cy 0'])
  t.same(errors, [])
})

await t.test('a match by vote', async (t) => {
  const { screen, join } = await host(t, 'style: VOTE, rounds: 1')
  const [ann, ben, cy] = [await join('Ann'), await join('Ben'), await join('Cy')]
  const all = [screen, ann, ben, cy]
  await push(screen, 'Start')
  await everywhere([ann, ben, cy], (page) => heading(page, /^Vote for a letter, /))
  const heard = await everywhere([screen, cy], announcements)

  await key(ann, 'z').tap()
  await shows(screen, 'z: 1 vote')
  await key(ann, 'n').tap()
  await heading(ann, 'You voted for “n”')
  await ben.keyboard.press('N')
  await everywhere(all, (page) => shows(page, 'n: 2 votes'))
  await shows(screen, '2 of 3 voted')
  t.same(await everywhere([screen, cy], announcements), heard, 'no vote is read out to others')
  t.same(
    await everywhere(all, overflowOf),
    all.map(() => [0, 0]),
  )
  await ann.reload()
  await heading(ann, 'You voted for “n”')
  t.equal(await key(ann, 'n').getAttribute('aria-pressed'), 'true')

  await key(cy, 'e').tap()
  await everywhere(all, (page) => shows(page, '“n” won the vote: 2 points for each who chose it.'))
  t.match((await announcements(cy)).at(-1), /won the vote.*blank, blank, n.*Vote for a letter, Cy/)
  t.same(await standings(screen), ['Ann 2', 'Ben 2', 'Cy 0'])

  await guessWord(ben, 'canine')
  await heading(ben, 'Wrong word. Wait for the next vote.')
  await key(ann, 'x').tap()
  await shows(screen, 'x: 1 vote')
  await push(screen, 'End the vote')
  await everywhere(all, (page) => shows(page, '9 attempts left'))
  await guessWord(cy, 'banana')
  await everywhere(all, (page) => heading(page, 'Cy solved it!'))
  await push(screen, 'See who won')
  await everywhere(all, (page) => heading(page, 'Cy wins!'))
})

await t.test('a race, in which each sees only their own letters', async (t) => {
  const { screen, join, url } = await host(t, 'style: RACE, rounds: 1, maxAttempts: 2')
  const [ann, ben, cy] = [await join('Ann'), await join('Ben'), await join('Cy')]
  const all = [screen, ann, ben, cy]
  await push(screen, 'Start')
  await heading(ann, 'Go, Ann!')
  const secondTab = await ann.context().newPage()
  await secondTab.goto(url)
  await heading(secondTab, 'Go, Ann!')

  await ann.keyboard.type('an')
  await everywhere([ann, secondTab], (page) => boardIs(page, '-anana'))
  await screen.getByRole('img', { name: '5 of 6 letters' }).waitFor()
  await everywhere([screen, ben], (page) => boardIs(page, '------'))
  t.same(
    await everywhere(all, overflowOf),
    all.map(() => [0, 0]),
  )

  await server.stop()
  await server.start()
  await guessWord(ben, 'banana')
  await heading(ben, 'Solved! You are number 1.')
  await shows(screen, 'No. 1')
  await cy.keyboard.type('xy')
  await heading(cy, 'You are out of attempts')
  await boardIs(cy, '------')

  await ann.reload()
  await boardIs(ann, '-anana')
  await key(ann, 'b').tap()
  await everywhere(all, (page) => heading(page, 'Ben was first!'))
  await cy.getByRole('img', { name: 'The word: banana' }).waitFor()
  t.same(await standings(screen), ['Ben 5', 'Ann 4', 'Cy 0'])
  await push(screen, 'See who won')
  await everywhere(all, (page) => heading(page, 'Ben wins!'))
})
