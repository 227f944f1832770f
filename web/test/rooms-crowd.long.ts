import t from 'tap'
import { until } from '../../api/test/support/until.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser, PHONE } from './support/browser.js'
import { askAs, shows } from './support/game.js'
import {
  confirm,
  giveName,
  heading,
  overflowOf,
  PROJECTOR,
  push,
  roomsOn,
} from './support/rooms.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const CLUE = 'A sentence that has every letter, which typists and sign painters like to practise on'
const server = await startSite(t, {
  lists: { 'long.csv': `word,clue\nthe quick brown fox jumps over the lazy dog,"${CLUE}"` },
})
const host = roomsOn(server, visit)

/** Members whose names are as long as names go. */
async function fill(roomId: string, count: number) {
  const members = []
  for (let number = 0; number < count; number++) {
    const name = `${number} `.padEnd(40, 'Wolfeschlegelsteinhausen')
    const { joinRoom } = await server
      .client()
      .ask(`mutation { joinRoom(roomId: "${roomId}", name: "${name}") { token member { id } } }`)
    members.push({ player: server.client(joinRoom.token), memberId: joinRoom.member.id })
  }
  const GUESS = `mutation ($memberId: ID!, $roundId: ID!, $text: String!) {
    guessInRoom(memberId: $memberId, roundId: $roundId, text: $text) { outcome }
  }`
  return members.map(
    ({ player, memberId }) =>
      (roundId: string, text: string) =>
        player.ask(GUESS, { memberId, roundId, text }),
  )
}

const roundOf = async (page, id) =>
  (await askAs(page, `{ room(id: "${id}") { round { id } } }`)).room.round.id

await t.test(
  'in a room of 200, a phone’s events stay under 4.5 KB to the last letter',
  async (t) => {
    const { id, screen, join } = await host(t, 'style: VOTE, maxAttempts: 26')
    const voters = await fill(id, 199)
    const sizes: number[] = []
    const ann = await join('Ann', async (page) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => sizes.push(Buffer.byteLength(payload))),
      ),
    )
    await shows(ann, 'and 191 more')
    t.equal(await screen.getByRole('list', { name: 'Players' }).getByRole('listitem').count(), 200)
    t.same(await overflowOf(screen), [0, 0])
    await push(screen, 'Start')
    await heading(ann, 'Vote for a letter, Ann!')
    const roundId = await roundOf(screen, id)

    for (const letter of 'abcdefghijklmnopqrstuvwx') {
      await voters[0](roundId, letter)
      const { step } = (await askAs(screen, `{ room(id: "${id}") { step } }`)).room
      await askAs(screen, `mutation { advanceRoom(roomId: "${id}", step: ${step}) { __typename } }`)
    }
    await shows(screen, '“x” won the vote')
    await Promise.all(voters.map((vote, number) => vote(roundId, 'yz'[number % 2])))
    await shows(ann, '199 of 200 voted')
    // A crowd's votes come as four events a second, so this is under 20 KB a second.
    t.ok(Math.max(...sizes) < 4500, `${Math.max(...sizes)} bytes`)

    await push(ann, '200 players')
    await ann.getByRole('dialog').getByRole('listitem').nth(199).waitFor()
  },
)

await t.test('a phone that gets no events still shows its own votes', async (t) => {
  const { id, screen, join } = await host(t, 'style: VOTE')
  let isCutOff = false
  const ann = await join('Ann', (page) =>
    page.routeWebSocket(/graphql/, (socket) =>
      socket.connectToServer().onMessage((message) => isCutOff || socket.send(message)),
    ),
  )
  const [bo] = await fill(id, 1)
  await push(screen, 'Start')
  await heading(ann, 'Vote for a letter, Ann!')
  isCutOff = true
  await bo(await roundOf(screen, id), 'e')
  await ann.keyboard.press('e')
  await t.resolves(shows(ann, '“e” won the vote'))
  await ann.keyboard.press('t')
  await t.resolves(shows(ann, '1 of 2 voted'))
})

for (const [style, colorScheme] of [
  ['TURNS', 'light'],
  ['VOTE', 'dark'],
  ['RACE', 'light'],
]) {
  await t.test(
    `a class at ${style} fits both screens and passes axe, ${colorScheme}`,
    async (t) => {
      const options = `style: ${style}, stepSeconds: 600, membersSetWords: true`
      const { id, screen, join } = await host(t, options, { ...PROJECTOR, colorScheme })
      const ann = await join('Ann', undefined, { ...PHONE, colorScheme })
      const [first, second] = await fill(id, 30)
      // Before the guessing, a race looks as turns do, in the same theme.
      const isAudited = (moment: string) => style === 'RACE' && /lobby|setting/.test(moment)
      async function check(moment: string, mayScroll = false) {
        for (const page of [screen, ann]) {
          const [across, down] = await overflowOf(page)
          t.same([across, mayScroll && page === ann ? 0 : down], [0, 0], `${moment} fits`)
          if (!isAudited(moment)) t.same(await violationsOn(page), [], moment)
        }
      }
      await heading(ann, '31 players')
      await check('the lobby', true)
      await push(screen, 'Start')
      await heading(ann, 'Pick a word, Ann!')
      await check('setting')
      await push(screen, 'Skip')
      await shows(ann, CLUE)
      if (style === 'TURNS') await ann.keyboard.press('o')
      if (style === 'TURNS') await shows(screen, 'Ann found')
      const roundId = await roundOf(screen, id)
      await first(roundId, 'e')
      await second(roundId, 't')
      if (style === 'VOTE') await push(screen, 'End the vote')
      await (style === 'RACE'
        ? ann.getByRole('img', { name: /^3 of/ }).waitFor()
        : shows(ann, /“[et]”/))
      await check('guessing')
      await confirm(screen, 'End the match')
      await shows(ann, 'Stay here for a rematch.')
      await check('the podium')
    },
  )
}

await t.test('long names keep clear of the big screen’s board and buttons', async (t) => {
  const { id, screen } = await host(t, 'style: TURNS')
  const members = await fill(id, 4)
  await push(screen, 'Start')
  await shows(screen, CLUE)
  const roundId = await roundOf(screen, id)
  for (const [turn, letter] of [...'eta'].entries()) await members[turn](roundId, letter)
  await heading(screen, /^It is 3 /)
  const edge = (selector: string, side: 'top' | 'bottom') =>
    screen.locator(selector).evaluate((each, side) => each.getBoundingClientRect()[side], side)
  await t.resolves(
    until(
      async () =>
        (await edge('.words', 'bottom')) < (await edge('.room-stage h2', 'top')) &&
        (await edge('.room-stage .log', 'bottom')) < (await edge('.tools', 'top')),
    ),
  )
})

await t.test('the ways in, the dialogs, the reveal and the overlay pass axe', async (t) => {
  const { url, screen } = await host(t)
  const page = await visit(t, `${server.url}/rooms`, PHONE)
  await heading(page, 'Play together')
  t.same(await violationsOn(page), [], 'Play together')
  for (const [address, title] of [
    [`${server.url}/join`, 'Join a game'],
    [url, 'What is your name?'],
  ]) {
    await page.goto(address)
    await heading(page, title)
    t.same(await violationsOn(page), [], title)
  }
  await giveName(page, 'Ann')
  for (const name of ['Options', '1 player']) {
    await push(screen, name)
    t.same(await violationsOn(screen), [], name)
    await push(screen, 'Close')
  }
  await push(screen, 'Start')
  await heading(page, 'Your turn, Ann!')
  await page.setViewportSize({ width: 640, height: 360 })
  t.same(await overflowOf(page), [0, 0], 'a phone on its side')
  await page.setViewportSize(PHONE.viewport)
  await confirm(screen, 'Show the word')
  for (const each of [screen, page, await visit(t, `${url}/overlay`)]) {
    await heading(each, 'Nobody got it')
    t.same([await overflowOf(each), await violationsOn(each)], [[0, 0], []])
  }
})
