import t from 'tap'
import { startApp } from '../support/app.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const { url, client } = await startApp(t)

const RESUME = 'mutation ($id: ID!) { resumeGame(id: $id) { game { id version lastChange } } }'
const resume = async (player, id: string) => (await player.ask(RESUME, { id })).resumeGame.game
const currentId = async (player) =>
  (await player.ask('{ me { currentGame { id } } }')).me.currentGame.id

t.test(
  'a resumed game takes the guesses and the watchers, and a repeat does nothing',
  async (t) => {
    const player = client()
    const { id, player: owner } = await player.start()
    await player.start({ mode: 'DAILY' })
    const watcher = connect(t, url)(
      {},
      `subscription { gameUpdated(playerId: "${owner.id}") { id } }`,
    )
    await watcher.received(1)

    t.same(await resume(player, id), { id, version: 2, lastChange: 'RESUMED' })
    t.same(await resume(player, id), { id, version: 2, lastChange: 'RESUMED' })
    await until(() => watcher.games.at(-1).id === id)
    t.match(await player.guess('g'), { game: { id, board: '---g------g' } })
  },
)

t.test('a finished game comes back as it is, and does not become current', async (t) => {
  const player = client()
  await player.start({ mode: 'DAILY' })
  const { id, version } = await player.giveUp()
  const ordinary = await player.start()
  t.same(await resume(player, id), { id, version, lastChange: 'QUIT' })
  t.equal(await currentId(player), ordinary.id)
})

t.test('only its player can resume a game', async (t) => {
  const { id } = await client().start()
  const other = client()
  await t.rejects(resume(other, id), { reason: 'NO_CREDENTIALS' })
  const own = await other.start()
  await t.rejects(resume(other, id), { reason: 'NOT_YOUR_GAME' })
  await t.rejects(resume(other, 'unknown'), { reason: 'UNKNOWN_GAME' })
  t.equal(await currentId(other), own.id)
})
