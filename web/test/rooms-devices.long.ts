import type { Page } from 'playwright-core'
import t from 'tap'
import { openRoom } from '../../api/test/support/rooms.js'
import { until } from '../../api/test/support/until.js'
import { launchBrowser, PHONE } from './support/browser.js'
import { askAs, boardIs, button, guessWord, key, shows } from './support/game.js'
import { confirm, giveName, heading, PROJECTOR, push, roomsOn, standings } from './support/rooms.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'fruit.txt': 'banana' } })
const host = roomsOn(server, visit)

const ADD = 'Add a player on this device'

await t.test('friends share one phone, and the setter types unseen', async (t) => {
  const page = await visit(t, `${server.url}/rooms`, PHONE)
  await button(page, /^With friends/).click()
  await giveName(page, 'Ann', 'Type your name')
  await heading(page, '1 player')
  for (const [index, name] of ['Ben', 'Cy'].entries()) {
    await giveName(page, name, ADD)
    await heading(page, `${index + 2} players`)
    await until(async () => (await page.getByLabel(ADD).inputValue()) === '')
  }
  await push(page, 'Options')
  await page.getByRole('radio', { name: 'The players' }).press('Space')
  await page.getByRole('combobox', { name: 'Time for a turn' }).selectOption('No clock')
  await push(page, 'Done')
  await shows(page, '3 words, picked by the players')
  await push(page, 'Start')

  await heading(page, 'Pick a word, Ann!')
  const word = page.getByLabel('Your word')
  t.equal(await word.evaluate((input) => getComputedStyle(input).webkitTextSecurity), 'disc')
  await word.fill('Жук')
  await push(page, 'Play this word')
  await shows(page, 'That word cannot be played.')
  await word.fill('Paris')
  await page.getByLabel('A clue').fill('<b>A city</b>')
  await push(page, 'Play this word')

  await heading(page, 'Your turn, Ben!')
  await shows(page, '<b>A city</b>')
  t.notMatch(await page.locator('body').textContent(), /paris/i)
  await page.keyboard.press('a')
  await heading(page, 'Your turn, Cy!')
  t.not(await page.evaluate(() => document.activeElement.tagName), 'BODY', 'the focus is kept')
  await guessWord(page, 'paris')
  await heading(page, 'Cy solved it!')
  await shows(page, 'The word was “Paris”.')
  await push(page, 'Next word')
  await heading(page, 'Pick a word, Ben!')
})

await t.test('in a vote, one phone passes from voter to voter', async (t) => {
  const { screen, join } = await host(t, 'style: VOTE')
  await (await join('Cy')).close()
  const page = await join('Ann')
  await giveName(page, 'Ben', ADD)
  await heading(screen, '3 players')
  await push(screen, 'Start')
  await heading(page, 'Vote for a letter, Ann!')
  await page.keyboard.press('a')
  await heading(page, 'Vote for a letter, Ben!')
  await page.keyboard.press('n')
  await heading(page, 'You voted for “n”')
  await page.getByRole('radio', { name: 'Ann' }).press('Space')
  await heading(page, 'You voted for “a”')
  await page.keyboard.press('n')
  await t.resolves(shows(screen, 'n: 2 votes'))
})

await t.test('a teacher enters the letters that a class calls out', async (t) => {
  const screen = await visit(t, `${server.url}/rooms`, PROJECTOR)
  await button(screen, /^With a class/).click()
  await push(screen, 'Enter called-out letters')
  await heading(screen, '1 player')
  await push(screen, 'Start')
  await heading(screen, 'Your turn, Class!')
  t.equal(await screen.getByRole('timer').count(), 0)
  await screen.keyboard.type('zan')
  await boardIs(screen, '-anana')
  await screen.reload()
  await key(screen, 'b').click()
  await heading(screen, 'Class solved it!')

  await push(screen, 'Enter called-out letters')
  await heading(screen, 'Remove Class?')
  await push(screen, 'Cancel')
  t.same(await standings(screen), ['Class 9'], 'a slip costs the class no points')
  await confirm(screen, 'Enter called-out letters', 'Remove')
  await button(screen, '0 players').waitFor()

  // In a second room, with no reload.
  await screen.getByRole('link', { name: 'Play together' }).click()
  await button(screen, /^With a class/).click()
  await push(screen, 'Enter called-out letters')
  await heading(screen, '1 player')
  await push(screen, 'Start')
  await key(screen, 'n').click()
  await boardIs(screen, '--n-n-')
})

await t.test('the big screen keeps the board of a host who races to itself', async (t) => {
  const { screen, url } = await host(t, 'style: RACE')
  const own = await screen.context().newPage()
  await own.goto(url)
  await giveName(own, 'Dee', 'Type your name')
  await heading(own, '1 player')
  await push(own, 'Start')
  await key(own, 'a').click()
  await boardIs(own, '-a-a-a')
  await screen.reload()
  await screen.getByRole('img', { name: '3 of 6 letters' }).waitFor()
  await t.resolves(boardIs(screen, '------'))
})

await t.test('a turn sounds and vibrates, unless that is switched off', async (t) => {
  const signals = { notes: 0, buzzes: 0 }
  async function listen(page: Page) {
    await page.exposeFunction('signal', (kind) => signals[kind]++)
    await page.addInitScript(`
      navigator.vibrate = () => signal('buzzes')
      OscillatorNode.prototype.start = () => signal('notes')
      OscillatorNode.prototype.stop = () => {}
    `)
  }
  const { screen, join } = await host(t)
  const [ann, ben] = [await join('Ann'), await join('Ben', listen)]
  await push(screen, 'Start')
  await heading(ben, 'It is Ann’s turn')
  t.same(signals, { notes: 0, buzzes: 0 })
  await key(ann, 'a').tap()
  await until(() => signals.buzzes > 0)
  t.same(signals, { notes: 2, buzzes: 1 })

  await push(ben, 'Sound and vibration')
  await ben.reload()
  await key(ben, 'x').tap()
  await heading(ann, 'Your turn, Ann!')
  await key(ann, 'y').tap()
  await shows(ben, 'Ann tried “y”')
  t.equal(await button(ben, 'Sound and vibration').getAttribute('aria-pressed'), 'false')
  t.same(signals, { notes: 2, buzzes: 1 })
})

await t.test('the clock goes by the server’s time, not by the phone’s', async (t) => {
  const { screen, join } = await host(t, 'stepSeconds: 600')
  const ann = await join('Ann', (page) => page.clock.setSystemTime(Date.now() + 3_600_000))
  await push(screen, 'Start')
  const seconds = Number(await ann.getByRole('timer').innerText())
  t.ok(seconds > 300 && seconds <= 600, `${seconds} seconds`)
})

await t.test('someone who is away is back with a key, unless they were removed', async (t) => {
  const room = await openRoom(server.client(), { stepSeconds: 2 })
  const page = await visit(t, `${server.url}/room/${room.id}`, PHONE)
  await giveName(page, 'Ann')
  await heading(page, '1 player')
  await room.advance()
  await heading(page, 'Still there? Tap or press a key.')
  const { version } = await room.read()
  await page.keyboard.press('Shift')
  await until(async () => (await room.read()).version > version)
  t.same(
    (await room.read()).members.map(({ name }) => name),
    ['Ann'],
  )

  const { members } = await room.read()
  await askAs(page, `mutation { removeMember(memberId: "${members[0].id}") { room { id } } }`)
  await heading(page, 'What is your name?')
  await page.reload()
  await heading(page, 'What is your name?')
  t.equal((await room.read()).memberCount, 0)
})
