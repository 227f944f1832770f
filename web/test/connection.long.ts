import type { Page, WebSocketRoute } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser } from './support/browser.js'
import {
  askAs,
  boardIs,
  button,
  figure,
  guessElsewhere,
  guessesOf,
  guessWord,
  ready,
  shows,
  type,
} from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

const banner = (page: Page) => page.getByRole('status').getByText('Connection lost')

await t.test('guesses made while the server is down arrive once it is back', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await server.stop()
  await banner(page).waitFor()
  await page.keyboard.type('zm')
  t.equal(await button(page, /, sending$/).count(), 2)
  await guessWord(page, 'diagramming')
  await page.getByPlaceholder('Sending “diagramming”').waitFor()

  await server.start()
  await boardIs(page, '---g--mm--g')
  await banner(page).waitFor({ state: 'detached' })
  await shows(page, '8 of 10')
  t.equal(await guessesOf(page), 'gzmdiagramming')
  await guessElsewhere(page, 'r')
  await boardIs(page, '-r-gr-mm--g')
})

await t.test('a guess whose answer is lost counts once, and says what it did', async (t) => {
  const page = await visit(t, server.url)
  await ready(page)
  await page.route(
    '**/graphql',
    async (route) => {
      await route.fetch()
      await route.abort()
    },
    { times: 1 },
  )
  await type(page, 'z')
  t.match(await page.locator('.scene-message').innerText(), 'No, "z" is not in the word.')
  await type(page, 'g')
  await boardIs(page, '---g------g')
  t.equal(await figure(page, 'Attempts left'), 9)
})

for (const [code, status] of [
  ['RATE_LIMITED', 429],
  ['UNAVAILABLE', 200],
] as const) {
  await t.test(`a guess refused as ${code} is sent again`, async (t) => {
    const page = await visit(t, server.url)
    await ready(page)
    const json = { errors: [{ message: 'Later.', extensions: { code } }] }
    await page.route('**/graphql', (route) => route.fulfill({ status, json }), { times: 2 })
    await type(page, 'gm')
    t.equal(await guessesOf(page), 'gm')
  })
}

await t.test('the socket is tried more than five times, then shows what it missed', async (t) => {
  let refusals = 0
  let open: WebSocketRoute | undefined
  const page = await visit(t, server.url, {}, (page) =>
    page.routeWebSocket('**/graphql', (socket) => {
      if (refusals-- > 0) return socket.close()
      open = socket
      socket.connectToServer()
    }),
  )
  await ready(page)
  await guessElsewhere(page, 'g')
  await boardIs(page, '---g------g')

  refusals = 7
  await open?.close()
  await banner(page).waitFor()
  await guessElsewhere(page, 'm')
  await page.evaluate(() => setInterval(() => dispatchEvent(new Event('online')), 50))
  await boardIs(page, '---g--mm--g')
  t.ok(refusals < 0)
})

await t.test('a game that is not the current one catches up after a lost socket', async (t) => {
  let isCut = false
  let open: WebSocketRoute | undefined
  const page = await visit(t, server.url, {}, (page) =>
    page.routeWebSocket('**/graphql', (socket) => {
      if (isCut) return socket.close()
      open = socket
      socket.connectToServer()
    }),
  )
  await type(page, 'g')
  isCut = true
  await open?.close()
  await banner(page).waitFor()
  await guessElsewhere(page, 'm')
  await askAs(page, 'mutation { startGame(options: {mode: DAILY}) { token } }')
  isCut = false
  await boardIs(page, '---g--mm--g')
})

await t.test('with no socket, a guess also shows the moves made elsewhere', async (t) => {
  const page = await visit(t, server.url, {}, (page) =>
    page.routeWebSocket('**/graphql', (socket) => socket.close()),
  )
  await type(page, 'g')
  await guessElsewhere(page, 'z')
  await type(page, 'm')
  await boardIs(page, '---g--mm--g')
  t.equal(await page.getByRole('list', { name: 'Wrong guesses' }).innerText(), 'z')
})

await t.test('a socket that goes silent is replaced', async (t) => {
  let sockets = 0
  const page = await visit(t, server.url, {}, async (page) => {
    await page.clock.install()
    await page.routeWebSocket('**/graphql', (socket) => {
      if (++sockets > 1) socket.connectToServer()
      else
        socket.onMessage(
          (message) =>
            String(message).includes('connection_init') && socket.send('{"type":"connection_ack"}'),
        )
    })
  })
  await ready(page)
  await guessElsewhere(page, 'g')
  await page.clock.runFor(21_000)
  await boardIs(page, '---g------g')
  t.ok(sockets > 1)
})

await t.test('a subscription that meets a database outage is made again', async (t) => {
  let refused = 0
  const page = await visit(t, server.url, {}, (page) =>
    page.routeWebSocket('**/graphql', (socket) => {
      const upstream = socket.connectToServer()
      socket.onMessage((message) => {
        const { id, type } = JSON.parse(String(message))
        if (type !== 'subscribe' || refused === 2) return upstream.send(message)
        refused++
        const errors = [{ message: 'Later.', extensions: { code: 'UNAVAILABLE' } }]
        socket.send(JSON.stringify({ id, type: 'next', payload: { errors } }))
        socket.send(JSON.stringify({ id, type: 'complete' }))
      })
    }),
  )
  await ready(page)
  await guessElsewhere(page, 'g')
  await boardIs(page, '---g------g')
  t.equal(refused, 2)
})

await t.test('a page whose player has gone says so, and starts afresh', async (t) => {
  const page = await visit(t, server.url)
  await type(page, 'g')
  await askAs(page, 'mutation { deletePlayer { deletedId } }')
  await shows(page, 'You are signed out')
  await button(page, 'Go on as a new player').click()
  await type(page, 'm')
  t.equal(await guessesOf(page), 'm')
})
