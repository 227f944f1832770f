import t from 'tap'
import { openRoom } from '../../api/test/support/rooms.js'
import { launchBrowser, PHONE } from './support/browser.js'
import { askAs, boardIs, button, guessWord, ready, shows } from './support/game.js'
import { confirm, giveName, heading, push, roomsOn } from './support/rooms.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t, { lists: { 'fruit.txt': 'banana', 'nl=ijs.txt': 'ijsbeer' } })
const host = roomsOn(server, visit)

await t.test('the host locks, removes, shows the word, ends the match and closes', async (t) => {
  const { screen, join, url, code } = await host(t, 'rounds: 5')
  await push(screen, 'Start')
  await shows(screen, 'Nobody could guess yet.')
  const ann = await join('<i>Ann</i>')
  await shows(screen, '<i>Ann</i>')
  const ben = await visit(t, url, PHONE)
  for (const [name, refusal] of [
    ['<I>ANN</I>', 'has that name'],
    ['shit', 'cannot be shown to others'],
  ]) {
    await giveName(ben, name)
    await shows(ben, refusal)
  }
  await giveName(ben, 'Ben')
  await heading(screen, '2 players')
  await push(screen, 'Start')
  await ready(ben)
  await ann.goto(`${url}/screen`)
  await heading(ann, 'Word 1 of 5')
  t.equal(await button(ann, /Skip|End|Lock/).count(), 0, 'others get no controls')
  await ann.goto(`${server.url}/join`)
  await ann
    .getByRole('link', { name: `Back to room ${code.slice(0, 4)} ${code.slice(4)}` })
    .waitFor()

  await push(screen, 'Lock the room')
  await shows(screen, 'The room is locked')
  await push(screen, '2 players')
  await confirm(screen, 'Remove Ben', 'Remove')
  await shows(ben, 'The host has removed you')
  await giveName(ben, 'Ben')
  await shows(ben, 'This room is locked.')
  await push(screen, 'Close')

  await confirm(screen, 'Show the word')
  await heading(screen, 'Nobody got it')
  await confirm(screen, 'End the match')
  await heading(screen, 'The words win this time!')
  await push(screen, '1 player')
  await confirm(screen, 'Close the room')
  await heading(screen, 'Play together')
  await heading(ben, 'This room has closed')
  await ben.goto(`${url}.`)
  await heading(ben, 'This room has closed')
})

await t.test('the time is kept from turns to votes, but not for a race', async (t) => {
  const { id, screen, join } = await host(t, 'stepSeconds: 45')
  const ann = await join('Ann')
  for (const [name, stepSeconds] of [
    ['Vote', 45],
    ['Race', 120],
    ['Take turns', 20],
  ] as const) {
    await screen.getByRole('radio', { name }).press('Space')
    await heading(ann, name)
    const { room } = await askAs(screen, `{ room(id: "${id}") { stepSeconds } }`)
    t.same(room, { stepSeconds }, name)
  }
})

await t.test('a refusal to start goes when someone arrives', async (t) => {
  const { screen, join } = await host(t)
  await push(screen, 'Start')
  await shows(screen, 'Nobody could guess yet.')
  await join('Ann')
  await heading(screen, '1 player')
  t.equal(await screen.getByText('Nobody could guess yet.').count(), 0)
})

await t.test('a new list brings its own keys, language and digraphs', async (t) => {
  const { screen, join } = await host(t)
  const ann = await join('Ann')
  await push(screen, 'Options')
  await screen.getByRole('combobox', { name: 'Word list' }).selectOption('ijs')
  await push(screen, 'Done')
  await shows(ann, '1 word · ijs')
  await push(screen, 'Start')
  await ann.locator('.keys [lang=nl]').first().waitFor()
  t.equal(await screen.locator('.words').getAttribute('lang'), 'nl')
  await guessWord(ann, 'ij')
  await shows(ann, 'takes more than one key')
  await guessWord(ann, 'hello')
  await shows(ann, 'That has 5 letters, but the word has 7. It cannot be right.')
  await push(ann, 'Guess anyway')
  await shows(ann, 'It cost you nothing.')
})

await t.test(
  'a host plays a list of their own, and the reveal explains a built-in word',
  async (t) => {
    const builtIn = await startSite(t)
    const { screen, join, id } = await roomsOn(builtIn, visit)(t, 'rounds: 1')
    await askAs(screen, 'mutation { shareList(name: "Week 3", text: "owl") { skipped { line } } }')
    const ann = await join('Ann')
    await push(screen, 'Start')
    await confirm(screen, 'Show the word')
    await heading(ann, 'Nobody got it')
    const { room } = await askAs(screen, `{ room(id: "${id}") { round { spelling definition } } }`)
    for (const page of [screen, ann])
      await shows(page, `${room.round.spelling}: ${room.round.definition}`)

    await push(screen, 'See who won')
    await heading(ann, 'The words win this time!')
    t.equal(await ann.locator('.podium .block').innerText(), '0 points', 'nobody is placed')
    t.equal(await ann.getByText('you are number').count(), 0)
    await push(screen, 'Play again')
    await push(screen, 'Options')
    await screen.getByRole('combobox', { name: 'Difficulty' }).selectOption('Hard')
    await screen.getByRole('combobox', { name: 'Word list' }).selectOption('Week 3')
    await push(screen, 'Done')
    await push(screen, 'Start')
    await t.resolves(boardIs(ann, '---'))
  },
)

await t.test('a list’s code leads to its name field, and a wrong code says so', async (t) => {
  const author = server.client()
  await author.signUp()
  const { id } = await author.share('owl')
  const { code } = (await author.ask(`mutation { createListCode(id: "${id}") { code } }`))
    .createListCode
  const page = await visit(t, `${server.url}/join`, PHONE)
  const field = page.getByRole('textbox', { name: 'Code' })
  await field.fill('123')
  await push(page, 'Next')
  await shows(page, 'A code has 8 digits.')
  await field.fill(code.replace(/.$/, (digit) => (Number(digit) + 1) % 10))
  await shows(page, 'No game has that code.')
  await field.fill(` ${code.slice(0, 4)}-${code.slice(4)}`)
  await giveName(page, 'Ann')
  await t.resolves(boardIs(page, '---'))
})

await t.test('too many wrong codes are refused in words, and not tried for ever', async (t) => {
  const strict = await startSite(t, { lists: { 'fruit.txt': 'banana' } })
  for (let tries = 0; tries < 600; tries++)
    await strict.client(`guesser ${tries}`).ask('{ invitation(code: "00000000") { room { id } } }')
  const page = await visit(t, `${strict.url}/join/11111111`, PHONE)
  await t.resolves(shows(page, 'Too many wrong codes'))
})

await t.test('the overlay’s lobby shows the latest arrivals, and counts the rest', async (t) => {
  const host = server.client()
  const room = await openRoom(host, { stepSeconds: 0 })
  for (let number = 1; number <= 30; number++) await room.join(host, `Viewer ${number}`)
  const overlay = await visit(t, `${server.url}/room/${room.id}/overlay`)
  await shows(overlay, 'and 15 more')
  const names = overlay.getByRole('list', { name: 'Players' })
  t.equal(await names.locator('bdi').last().textContent(), 'Viewer 30')
  t.equal(await names.evaluate((list) => list.scrollHeight - list.clientHeight), 0)
})

await t.test('the overlay shows no wrong word, and nothing once the room has closed', async (t) => {
  const room = await openRoom(server.client(), { stepSeconds: 0 })
  const ann = await room.join(server.client(), 'Ann')
  await room.advance()
  const overlay = await visit(t, `${server.url}/room/${room.id}/overlay`)
  await ann.guess('rudely')
  await shows(overlay, 'Ann tried a wrong word.')
  t.notMatch(await overlay.locator('body').textContent(), 'rudely')
  await room.close()
  await overlay.locator('.overlay-room').waitFor({ state: 'detached' })
  t.equal(await overlay.getByRole('main').textContent(), '')
})
