import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser } from './support/browser.js'
import { boardIs, shows } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'programming' } })

const STREAM = { viewport: { width: 800, height: 600 } }

await t.test('the overlay shows no wrong word, no banner and no error page', async (t) => {
  const player = server.client()
  const { id } = (await player.start()).player
  const page = await visit(t, `${server.url}/watch/player/${id}?overlay`, STREAM)
  const text = () => page.locator('body').innerText()
  await player.guess('rudeness')
  await shows(page, 'No, that is not the word. 9 attempts left.')
  t.notMatch(await text(), 'rudeness')

  const reconnecting = page.waitForEvent('websocket')
  await server.stop()
  await reconnecting
  t.notMatch(await text(), 'Connection lost')
  await server.start()
  await player.guess('g')
  await boardIs(page, '---g------g')

  await player.ask('mutation { deletePlayer { deletedId } }')
  await page.locator('.overlay-game').waitFor({ state: 'detached' })
  t.notMatch(await text(), 'nothing to watch')
})

await t.test('the overlay fits 800×600 with a long phrase and clue', async (t) => {
  const player = server.client()
  await player.signUp()
  const phrase = 'the quick brown foxes jumped over several lazy sleeping dogs'
  const list = await player.share(`word,clue\n${phrase},${'A well known sentence. '.repeat(13)}`)
  const { id } = await player.start({ wordListId: list.id })
  const page = await visit(t, `${server.url}/watch/game/${id}?overlay`, STREAM)
  await shows(page, 'A well known sentence')
  await t.resolves(
    page.waitForFunction(() => {
      const { right, bottom } = document.querySelector('.overlay-game').getBoundingClientRect()
      return right <= 800 && Math.round(bottom) <= 600
    }),
  )
})
