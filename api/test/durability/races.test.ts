import t from 'tap'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { times } from '../support/times.js'

const outcomesOf = (requests) =>
  Promise.all(
    requests.map((request) =>
      request.then(
        (done) => done.outcome ?? 'done',
        (error) => error.code,
      ),
    ),
  )
const count = (values, wanted) => values.filter((value) => value === wanted).length

async function statusesOf(player) {
  const { myGames } = await player.ask('{ myGames(first: 100) { nodes { status } } }')
  return myGames.nodes.map(({ status }) => status)
}

for (const { name, options, newAddress } of DATABASES) {
  t.test(name, options, async (t) => {
    const { client, database } = await startApp(t, { address: await newAddress() })

    t.test('guesses sent at once each count exactly once', async (t) => {
      const player = client()
      const { id } = await player.start({ maxAttempts: 26 })
      const letters = [...'gmrbcdefhjk']
      const outcomes = await outcomesOf([...letters, ...letters].map((c) => player.guess(c, id)))
      t.same(
        ['HIT', 'MISS', 'REPEATED'].map((outcome) => count(outcomes, outcome)),
        [3, 8, 11],
      )
      const game = await player.game(id)
      t.has(game, { version: 12, attemptsLeft: 18, board: '-r-gr-mm--g' })
      t.same(game.guesses.map(({ text }) => text).sort(), letters.toSorted())
    })

    t.test('a game ends and scores once', async (t) => {
      const player = client()
      for (let games = 1; games <= 5; games++) {
        const { id } = await player.start({ maxAttempts: 1 })
        const texts = ['x', 'programming', 'y', 'z']
        const moves = [...texts.map((text) => player.guess(text, id)), player.giveUp(id)]
        const outcomes = await outcomesOf(moves)
        t.ok(count(outcomes, 'GAME_OVER') >= 3, outcomes.join(' '))

        const statuses = await statusesOf(player)
        const [wins, losses] = [count(statuses, 'WON'), count(statuses, 'LOST')]
        t.equal(wins + losses, games)
        t.has(await player.me(), { totalScore: wins - losses, stats: { wins, losses } })
      }
    })

    t.test('games that end at once each score', async (t) => {
      const player = client()
      await player.signUp()
      const games = [await player.start(), await player.start({ mode: 'DAILY' })]
      while (games.length < 8) {
        games.push(await player.start({ wordListId: (await player.share('cat')).id }))
      }
      await Promise.all(games.map(({ id }) => player.giveUp(id)))
      t.equal((await player.me()).totalScore, -8)
    })

    t.test('many starts at once leave one game in progress', async (t) => {
      const player = client()
      await player.start()
      await player.guess('g')
      await Promise.all(times(20, () => player.start()))
      t.same(await statusesOf(player), ['IN_PROGRESS', ...Array(19).fill('ABANDONED'), 'LOST'])
      t.equal((await player.me()).totalScore, -1)
    })

    t.test('many starts at once of a daily or shared word give one game', async (t) => {
      const player = client()
      await player.signUp()
      for (const options of [
        { mode: 'DAILY' },
        { wordListId: (await player.share('ox\ncat')).id },
      ]) {
        const games = await Promise.all(times(10, () => player.start(options)))
        t.equal(new Set(games.map(({ id }) => id)).size, 1)
      }
    })

    t.test('a token in constant use stops working once it is revoked', async (t) => {
      const laptop = client()
      await laptop.signUp()
      const phone = client(
        (await laptop.ask('mutation { createToken { token } }')).createToken.token,
      )
      const uses = () => times(10, () => phone.me())
      const revoke = () => laptop.ask('mutation { revokeOtherTokens { player { id } } }')
      await phone.me()
      await outcomesOf([...uses(), revoke(), ...uses()])
      await t.rejects(phone.me(), { code: 'UNAUTHENTICATED' })
    })

    t.test('starts and guesses that race a deletion leave nothing behind', async (t) => {
      const player = client()
      const game = await player.start()
      const moves = () => [player.start(), player.guess('x', game.id), player.start()]
      const deletion = () => player.ask('mutation { deletePlayer { deletedId } }')
      const outcomes = await outcomesOf([...moves(), deletion(), ...moves()])
      t.equal(outcomes[3], 'done')
      t.notMatch(outcomes.join(' '), /INTERNAL|UNAVAILABLE/)
      t.same(await database.all('SELECT id FROM games WHERE player_id = $1', [game.player.id]), [])
    })
  })
}
