import { setTimeout } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import type { Response } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { shareLive } from './support/account.js'
import { layoutShift } from './support/audits.js'
import { launchBrowser, LAPTOP, PHONE } from './support/browser.js'
import {
  boardIs,
  button,
  choose,
  guessElsewhere,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { catalogueOf, LANGUAGES } from './support/texts.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

/** The texts that the game page loads, compressed. */
function bytesOfTexts(language: string) {
  const { common, game } = catalogueOf(language)
  return gzipSync(JSON.stringify(common)).length + gzipSync(JSON.stringify(game)).length
}

await t.test('a whole game loads at most 90 KB of compressed script and texts', async (t) => {
  const responses: Response[] = []
  const page = await visit(t, server.url, {}, async (page) =>
    page.on('response', (response) => responses.push(response)),
  )
  await type(page, 'progamin')
  await button(page, 'Review').click()
  await page.getByRole('table').waitFor()

  const scripts = responses.filter((response) => /\.js(on)?$/.test(response.url()))
  const sources = await Promise.all(scripts.map((script) => script.body()))
  // Browsers ask for Brotli, which is smaller, only over HTTPS and on localhost.
  const bytes = sources.reduce((sum, source) => sum + gzipSync(source).length, 0)
  const most = bytes - bytesOfTexts('en') + Math.max(...LANGUAGES.map(bytesOfTexts))
  t.ok(bytes > 0 && most <= 90_000, `${most} bytes with gzip, in the largest language`)
  t.notOk(
    sources.some((source) => /monaco|react-dom/.test(source.toString())),
    'none of it is GraphiQL’s',
  )
  t.notMatch(
    sources.join(''),
    /Create link|Sign out here|ShareList|RoomUpdated|hangman\.seat/,
    'nor another feature’s',
  )
  t.same([...new Set(responses.map((response) => new URL(response.url()).origin))], [server.url])

  for (const asset of responses.filter((response) =>
    /\/assets\/.*\.(js|json|css)$/.test(response.url()),
  )) {
    t.match(asset.headers(), { 'content-encoding': /br|gzip/, 'cache-control': /immutable/ })
  }
})

await t.test('a guess brings back at most 1,800 bytes in 2 messages, however late', async (t) => {
  let messages: (string | Promise<string>)[] = []
  const page = await visit(t, server.url, {}, async (page) => {
    page.on('response', (reply) => reply.url().endsWith('/graphql') && messages.push(reply.text()))
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        if (!/"type":"p[io]ng"/.test(String(payload))) messages.push(String(payload))
      }),
    )
  })
  async function guess(letter: string) {
    messages = []
    await Promise.all([page.waitForResponse('**/graphql'), type(page, letter)])

    const events = () => messages.filter((message) => typeof message === 'string')
    while (!events().some((event) => event.includes(`"text":"${letter}"`))) await setTimeout(10)
  }
  await choose(page, { Attempts: '26' })
  await guess('p')

  for (const letter of 'rogamibcdefhjklqstuvwxyz') {
    await guess(letter)
    const bytes = Buffer.byteLength((await Promise.all(messages)).join(''))
    t.ok(messages.length === 2 && bytes <= 1800, `${letter}: ${bytes} in ${messages.length}`)
  }
  await boardIs(page, 'programmi-g')

  await choose(page, { Attempts: '10' })
  await type(page, 'bcdefhjklprogam')
  await guess('i')
  await guess('n')
  await result(page).waitFor()
  while (messages.length < 3) await setTimeout(10)
  // Whatever else the result asks for is answered before this is.
  await page.evaluate(() => fetch('/healthz'))
  const bytes = Buffer.byteLength((await Promise.all(messages)).join(''))
  const sent = `${bytes} in ${messages.length}`
  t.ok(messages.length === 3 && bytes <= 1800, `the last guess, with the words now due: ${sent}`)
})

for (const screen of [PHONE, LAPTOP]) {
  await t.test(`nothing shifts at ${screen.viewport.width} px`, async (t) => {
    const page = await visit(t, server.url, screen)
    await ready(page)
    t.equal(await layoutShift(page), 0, 'as the game loads')

    for (const text of ['g', 'z', 'programming']) await guessElsewhere(page, text)
    await result(page).waitFor()
    t.equal(await layoutShift(page), 0, 'as it is played from elsewhere')

    const watch = await (await shareLive(page)).getAttribute('href')
    for (const [path, last] of [
      ['/daily', 'Give up'],
      [watch, 'Only this computer'],
      ['/stats', 'History'],
      ['/settings', 'Your data'],
      ['/help', 'For programmers'],
    ]) {
      await page.goto(server.url + path)
      await shows(page, last)
      t.equal(await layoutShift(page), 0, path)
    }
  })
}

await t.test('the licences of the bundled code and the typeface are served', async (t) => {
  const read = async (path: string) => (await fetch(server.url + path)).text()
  t.match(await read('/licenses.txt'), /@urql\/core[^]*graphiql/)
  t.match(await read('/font-license.txt'), 'SIL Open Font License')
})
