import { randomUUID } from 'node:crypto'
import t from 'tap'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'

const START = `mutation ($requestId: ID, $options: GameOptions) {
  startGame(requestId: $requestId, options: $options) {
    token game { id status player { id totalScore } }
  }
}`
const start = async (player, requestId: string, options?: object) =>
  (await player.ask(START, { requestId, options })).startGame
const gameCount = async (player) =>
  (await player.ask('{ myGames { nodes { id } } }')).myGames.nodes.length

for (const { name, options, newAddress } of DATABASES) {
  t.test(`startGame with a requestId, on ${name}`, options, async (t) => {
    const { client } = await startApp(t, { address: await newAddress() })

    await t.test('gives the game that it made before, whatever became of it', async (t) => {
      const player = client()
      await player.signUp()
      const { game } = await start(player, '1')
      await player.guess('g')
      t.same((await start(player, '1')).game, game)

      await player.guess('programming')
      const next = await start(player, '2')
      t.has((await start(player, '1')).game, { id: game.id, status: 'WON' })
      t.equal((await player.guess('g')).game.id, next.game.id, 'the later game stays current')
      t.equal(await gameCount(player), 2)
    })

    await t.test('is another request with other options, or from another player', async (t) => {
      const [ada, ben] = [client(), client()]
      await Promise.all([ada.signUp(), ben.signUp()])
      const all = [await start(ada, '1'), await start(ada, '1', { mode: 'EVIL' })]
      all.push(await start(ben, '1'))
      t.equal(new Set(all.map(({ game }) => game.id)).size, 3)
    })

    await t.test('makes one player of a newcomer, even if the retries overlap', async (t) => {
      const requestId = randomUUID()
      const replies = await Promise.all([1, 2, 3].map(() => start(client(), requestId)))
      for (const { game, token } of replies) {
        t.same(game, replies[0].game)
        t.equal(await gameCount(client(token)), 1)
      }
      t.equal((await client(replies[2].token).guess('g')).game.id, replies[0].game.id)
    })

    await t.test('is no way into a player who has played, and cannot be short', async (t) => {
      const requestId = randomUUID()
      const { token, game } = await start(client(), requestId)
      await client(token).guess('g')
      t.not((await start(client(), requestId)).game.player.id, game.player.id)
      await t.rejects(start(client(), '1'), { reason: 'REQUEST_ID_TOO_SHORT' })
    })
  })
}
