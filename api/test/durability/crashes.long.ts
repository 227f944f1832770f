import assert from 'node:assert/strict'
import t from 'tap'
import { isCutOff } from '../support/client.js'
import { startServer } from '../support/command.js'
import { DATABASES } from '../support/databases.js'
import { until } from '../support/until.js'

const KILLS = 10
const PLAYERS = 12
const HISTORY = `query ($after: String) {
  myGames(first: 100, after: $after) {
    nodes { id status guesses { text } } pageInfo { hasNextPage endCursor }
  }
}`

/** Notes each answered guess, until the server is gone. */
async function playUntilCutOff(player, answered) {
  try {
    for (;;) {
      let game = await player.start({ maxAttempts: 3 })
      for (const text of 'atcboxyz') {
        if (game.status !== 'IN_PROGRESS') break
        game = (await player.guess(text, game.id)).game
        answered.push(`${game.id} ${text}`)
      }
    }
  } catch (error) {
    assert(isCutOff(error), error)
  }
}

async function historyOf(player, after?: string) {
  const { nodes, pageInfo } = (await player.ask(HISTORY, { after })).myGames
  return pageInfo.hasNextPage ? [...nodes, ...(await historyOf(player, pageInfo.endCursor))] : nodes
}

for (const { name, options, newAddress } of DATABASES) {
  t.test(`${name}: killed under load ${KILLS} times, it loses no guess`, options, async (t) => {
    const lists = { 'words.txt': 'cat\nbat\ndog\nfig' }
    const flags = ['--rate-limit', '0']
    const server = await startServer(t, { lists, flags, database: await newAddress() })
    const players = Array.from({ length: PLAYERS }, () => server.client())
    for (const player of players) await player.signUp()

    const answered = []
    for (let kill = 0; kill < KILLS; kill++) {
      const enough = answered.length + 30 + 6 * kill
      const load = Promise.all(players.map((player) => playUntilCutOff(player, answered)))
      await until(() => answered.length >= enough)
      await server.stop('SIGKILL')
      await load
      await server.start()
    }

    const stored = new Set()
    for (const player of players) {
      const games = await historyOf(player)
      for (const { id, guesses } of games)
        for (const { text } of guesses) stored.add(`${id} ${text}`)
      const count = (status) => games.filter((game) => game.status === status).length
      const [wins, losses] = [count('WON'), count('LOST')]
      t.has(await player.me(), { totalScore: wins - losses, stats: { wins, losses } })
    }
    t.same(
      answered.filter((guess) => !stored.has(guess)),
      [],
      `all ${answered.length} answered guesses are stored`,
    )
  })
}
