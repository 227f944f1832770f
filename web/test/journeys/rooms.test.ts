import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { launchBrowser, OTHER_HOST, PHONE } from '../support/browser.js'
import {
  boardIs,
  button,
  collectErrors,
  guessWord,
  key,
  scanQrCode,
  shows,
} from '../support/game.js'
import { pixelsOf } from '../support/pixels.js'
import {
  everywhere,
  giveName,
  heading,
  overflowOf,
  PROJECTOR,
  push,
  standings,
} from '../support/rooms.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'fruit.txt': 'banana' } })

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
  await ann.getByRole('textbox', { name: 'Code' }).pressSequentially(`${code}\n`)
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
  await shows(ben, 'Know the word? Risk a turn on it.')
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
  await guessWord(ben, 'banana')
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

await t.test('a stream gets the address of a clear overlay, with the code', async (t) => {
  const screen = await visit(t, `${server.url}/rooms`, PROJECTOR)
  await button(screen, /^On a stream/).click()
  const address = await screen.getByRole('textbox', { name: 'Stream overlay' }).inputValue()
  const overlay = await visit(t, address, { viewport: { width: 800, height: 600 } })
  await shows(overlay, await screen.locator('.code').innerText())
  const { pixels } = await pixelsOf(overlay, await overlay.screenshot({ omitBackground: true }))
  t.equal(pixels[pixels.length - 1], 0, 'the video shows through')
  t.equal(await overlay.locator('a, button').count(), 0)
})
