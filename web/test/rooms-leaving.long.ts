import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import t from 'tap'
import { startApp } from '../../api/test/support/app.js'
import { openRoom } from '../../api/test/support/rooms.js'
import { until } from '../../api/test/support/until.js'
import { fromElsewhere, launchBrowser, PHONE } from './support/browser.js'
import { askAs, boardIs, button, guessWord, key, shows } from './support/game.js'
import {
  confirm,
  everywhere,
  giveName,
  heading,
  overflowOf,
  push,
  roomsOn,
} from './support/rooms.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'fruit.txt': 'banana' } })
const host = roomsOn(server, visit)

const ADD = 'Add a player on this device'

async function setWord(page: Page, word: string, clue = '') {
  await page.getByLabel('Your word').fill(word)
  await page.getByLabel('A clue').fill(clue)
  await push(page, 'Play this word')
}

async function pressInDialog(page: Page, name: string) {
  await push(page, /^\d+ players?$/)
  await confirm(page, name)
}

await t.test('friends play on when the host leaves', async (t) => {
  const ann = await visit(t, `${fromElsewhere(server.url)}/rooms`, PHONE)
  await button(ann, /^Set words for each other/).click()
  await giveName(ann, 'Ann', 'Type your name')
  await heading(ann, '1 player')
  const ben = await visit(t, ann.url(), PHONE)
  await giveName(ben, 'Ben')
  await giveName(ben, 'Cy', ADD)
  await heading(ann, '3 players')
  t.same(
    await everywhere([ann, ben], overflowOf),
    [
      [0, 0],
      [0, 0],
    ],
    'the lobbies fit',
  )
  await push(ann, 'Start')
  await push(ann, '3 players')
  await push(ann, 'Pause')
  await heading(ann, 'The host has paused the match')
  await setWord(ann, 'fig')
  await push(ann, 'Resume')
  await heading(ann, 'Pick a word, Ann!')
  t.equal(await ann.getByRole('alert').getByText('has paused').count(), 0)
  await push(ann, 'Play this word')
  await heading(ben, 'Your turn, Ben!')
  await pressInDialog(ann, 'Leave')
  await heading(ann, 'Play together')

  await ben.getByRole('radio', { name: 'Cy' }).press('Space')
  await guessWord(ben, 'fog')
  await shows(ben, 'You miss your next turn.')
  await key(ben, 'f').tap()
  await boardIs(ben, 'f--')
  await heading(ben, 'Your turn, Ben!')
  await push(ben, '2 players')
  await push(ben, 'Pause')
  await heading(ben, 'The host has paused the match')
  await push(ben, 'Resume')
  await pressInDialog(ben, 'End the match')
  await shows(ben, 'The word was “fig”.')
  await shows(ben, 'Ben is the host for now.')
  const [file] = await Promise.all([ben.waitForEvent('download'), push(ben, 'Save the scores')])
  t.match(readFileSync(await file.path(), 'utf8'), '1,"Ben",1,1\r\n2,"Cy",0,0')
  await push(ben, 'Play again')
  await ben.getByRole('img', { name: '1 win' }).waitFor()
})

await t.test(
  'a setter is told of a skip and an empty room, and goes with their word',
  async (t) => {
    const { screen, join, url } = await host(t, 'membersSetWords: true, rounds: 4')
    const [ann, ben] = [await join('Ann'), await join('Ben')]
    const overlay = await visit(t, `${url}/overlay`)
    await push(screen, 'Start')
    await heading(ann, 'Pick a word, Ann!')
    await push(screen, 'Skip')
    await shows(ann, 'Ann, your turn to pick has passed.')
    await confirm(screen, 'Show the word')
    await push(screen, 'Next word')
    await setWord(ben, 'fig', 'tastes like shit')
    await shows(ben, 'cannot be shown to others')
    await setWord(ben, 'fig', 'smells like Ann')
    await shows(overlay, 'smells like Ann')
    await pressInDialog(ann, 'Leave')
    await everywhere([ben, screen, overlay], (page) =>
      heading(page, 'Paused until someone is back'),
    )

    await push(screen, '1 player')
    await confirm(screen, 'Remove Ben', 'Remove')
    await heading(overlay, /^This word was taken down/)
    t.notMatch(await overlay.locator('body').textContent(), /smells|fig/)
  },
)

await t.test('a friend puts a clock on a host who has closed the tab', async (t) => {
  let lead = 0
  const { url, client } = await startApp(t, { now: () => Date.now() + lead })
  const room = await openRoom(client(), { stepSeconds: 0 })
  await room.join(room.host, 'Ann')
  const ben = await visit(t, `${url}/room/${room.id}`, PHONE)
  await giveName(ben, 'Ben')
  await heading(ben, '2 players')
  await room.advance()
  await heading(ben, 'It is Ann’s turn')
  t.equal(await button(ben, /Start a clock/).count(), 0)
  lead += 62_000
  await ben.reload()
  await push(ben, /Start a clock/)
  await ben.getByRole('timer').waitFor()
  lead += 30_000
  await heading(ben, 'Your turn, Ben!')
  await guessWord(ben, 'programming')
  await button(ben, 'See who won').waitFor()
})

await t.test('two who share a phone are each told their place, and of a removal', async (t) => {
  const { screen, join } = await host(t, 'style: RACE')
  await join('Cy')
  const page = await join('Ann')
  await giveName(page, 'Ben', ADD)
  await heading(screen, '3 players')
  await push(screen, 'Start')
  for (const name of ['Ann', 'Ben']) {
    await heading(page, `Go, ${name}!`)
    await guessWord(page, 'banana')
  }
  await shows(page, 'Ann: No. 1 · Ben: No. 2')
  await push(screen, '3 players')
  await confirm(screen, 'Remove Ben', 'Remove')
  await t.resolves(shows(page, 'The host has removed Ben.'))
})

await t.test('one of two on a phone who is away is back with a tap', async (t) => {
  const room = await openRoom(server.client(), { style: 'VOTE', stepSeconds: 2, maxAttempts: 26 })
  const page = await visit(t, `${server.url}/room/${room.id}`, PHONE)
  await giveName(page, 'Ann')
  await giveName(page, 'Ben', ADD)
  await heading(page, '2 players')
  const { round, members } = await room.advance()
  const away = async () => (await room.read()).members.map(({ isAway }) => isAway).join()
  for (const [count, text] of [...'xy'].entries()) {
    const move = `memberId: "${members[0].id}", roundId: "${round.id}", text: "${text}"`
    await askAs(page, `mutation { guessInRoom(${move}) { outcome } }`)
    await shows(page, `${25 - count} attempts left`)
  }
  t.equal(await away(), 'false,true')
  await page.keyboard.press('Shift')
  await until(async () => (await away()) === 'false,false')
})

await t.test('a letter tapped offline is not played on a later turn', async (t) => {
  const { screen, join } = await host(t)
  const [ann] = [await join('Ann'), await join('Ben')]
  await push(screen, 'Start')
  await heading(ann, 'Your turn, Ann!')
  await ann.context().setOffline(true)
  await key(ann, 'a').tap()
  await ann.getByText('Connection lost').waitFor()
  t.same(await overflowOf(ann), [0, 0], 'the banner pushes nothing off the screen')
  for (const name of ['Ben', 'Ann']) {
    await push(screen, 'Skip the turn')
    await heading(screen, `It is ${name}’s turn`)
  }
  await ann.context().setOffline(false)
  await shows(ann, 'That guess came too late')
  await boardIs(screen, '------')

  await ann.setViewportSize({ width: 320, height: 256 })
  await ann.reload()
  const { y, height } = await key(ann, 'z').boundingBox()
  t.ok(y > 0 && y + height <= 256, 'at 400% zoom the keys are in view')
})

await t.test('at 400% zoom, a host who moves the match on has the keys in view', async (t) => {
  const { screen, url } = await host(t, 'membersSetWords: true')
  await screen.setViewportSize({ width: 320, height: 256 })
  await screen.goto(url)
  await giveName(screen, 'Ann', 'Type your name')
  await giveName(screen, 'Ben', ADD)
  await heading(screen, '2 players')
  await push(screen, 'Start')
  await push(screen, 'Skip')
  const { y, height } = await key(screen, 'z').boundingBox()
  t.ok(y > 0 && y + height <= 256)
})

await t.test(
  'called-out letters work beside a pupil called "class", and behind a lock',
  async (t) => {
    const { screen, join } = await host(t, 'style: RACE, rounds: 2')
    await join('class')
    await push(screen, 'Lock the room')
    await shows(screen, 'The room is locked')
    await push(screen, 'Enter called-out letters')
    await heading(screen, '2 players')
    await push(screen, 'Start')
    await heading(screen, 'Go, Class 2!')
    await button(screen, 'End the race').focus()
    for (const name of ['a', 'Enter', 'n']) await screen.keyboard.press(name)
    await t.resolves(boardIs(screen, '-anana'), 'Enter after a letter ends nothing')
  },
)

await t.test('a phone stays awake for as long as it plays', async (t) => {
  const { join } = await host(t)
  const ann = await join('Ann', (page) =>
    page.addInitScript(`navigator.wakeLock.request = async () => {
      window.isAwake = true
      return Object.assign(new EventTarget(), { release: async () => (window.isAwake = false) })
    }`),
  )
  await until(() => ann.evaluate('window.isAwake'))
  await confirm(ann, 'Leave')
  await heading(ann, 'Play together')
  t.equal(await ann.evaluate('window.isAwake'), false)
})

await t.test(
  'all who tie stand on the podium, and an overlay counts those it has no room for',
  async (t) => {
    const room = await openRoom(server.client(), { style: 'VOTE', stepSeconds: 0 })
    const page = await visit(t, `${server.url}/room/${room.id}`, PHONE)
    await giveName(page, 'Ann')
    await heading(page, '1 player')
    const pupils = []
    while (pupils.length < 45) pupils.push(await room.join(room.host, `Pupil ${pupils.length}`))
    const { round } = await room.advance()
    await Promise.all(pupils.map(({ guess }) => guess('banana', round.id)))
    await room.advance('FINISHED')
    await page.locator('.podium').getByText('Pupil 44').waitFor()
    t.equal(await page.locator('.podium bdi').count(), 45)

    const overlay = await visit(t, `${server.url}/room/${room.id}/overlay`)
    await shows(overlay, 'and 15 more')
    const hidden = (tie: Element) => tie.scrollHeight - tie.clientHeight
    t.equal(await overlay.locator('.podium .members').evaluate(hidden), 0)
  },
)
