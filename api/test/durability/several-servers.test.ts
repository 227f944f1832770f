import pg from 'pg'
import t from 'tap'
import { startServer } from '../support/command.js'
import { ownCluster, withPostgres } from '../support/databases.js'
import { connect, PROTOCOLS } from '../support/subscribers.js'
import { until } from '../support/until.js'

t.test('three servers on one PostgreSQL', withPostgres, async (t) => {
  const cluster = await ownCluster()
  const setup = { lists: { 'words.txt': 'programming' }, database: await cluster.newDatabase() }
  const servers = await Promise.all(PROTOCOLS.map(() => startServer(t, setup)))
  const watchOnEach = (t, target) =>
    servers.map(({ url }, n) => connect(t, url, PROTOCOLS[n])(target))

  t.test('started together, they migrate once', async (t) => {
    const client = new pg.Client(setup.database)
    await client.connect()
    t.equal((await client.query('SELECT * FROM hangman_installation')).rowCount, 1)
    await client.end()
  })

  t.test('a guess on any reaches the watchers on all', async (t) => {
    const first = servers[0].client()
    const { player } = await first.start()
    const watchers = watchOnEach(t, { playerId: player.id })
    const boards = []
    for (const [n, server] of servers.entries()) {
      for (const watcher of watchers) await watcher.received(n + 1)
      boards.push((await server.client(first.token).guess('gmr'[n])).game.board)
    }
    for (const watcher of watchers) {
      t.same((await watcher.received(4)).map(({ board }) => board).slice(1), boards)
    }

    await first.ask('mutation { deletePlayer { deletedId } }')
    for (const watcher of watchers) t.equal((await watcher.refusal()).code, 'NOT_FOUND')
    await t.rejects(servers[1].client(first.token).me(), { code: 'UNAUTHENTICATED' })
  })

  t.test('guesses sent to all at once each count once', async (t) => {
    const first = servers[0].client()
    const { id } = await first.start()
    await Promise.all(
      servers.flatMap((server) => [...'gmxyz'].map((c) => server.client(first.token).guess(c, id))),
    )
    t.has(await first.game(id), { version: 6, attemptsLeft: 7, board: '---g--mm--g' })
  })

  t.test('they draw the same daily word', async (t) => {
    const players = servers.map((server) => server.client())
    const date = new Date().toISOString().slice(0, 10)
    await Promise.all(players.map((player) => player.start({ mode: 'DAILY', date })))
    const games = await Promise.all(players.map((player) => player.giveUp()))
    t.equal(new Set(games.map(({ word }) => word)).size, 1)
  })

  t.test('after PostgreSQL restarts, watchers catch up without reconnecting', async (t) => {
    const [player, pupil] = [servers[0].client(), servers[0].client()]
    const { id } = await player.start()
    const watchers = watchOnEach(t, { gameId: id })
    const pupilId = await pupil.signUp()
    const list = await player.share('ant\nbee\ncat\ndog\neel\nfox')
    const nextWord = () => pupil.start({ wordListId: list.id })
    await nextWord()
    await pupil.giveUp()
    await nextWord()
    const watch = connect(t, servers[1].url)
    const followers = [watch({ playerId: pupilId }), watch({ resultsId: list.resultsId })]
    for (const watcher of [...watchers, ...followers]) await watcher.received(1)

    // Frozen, this server is sure to miss the notification.
    process.kill(servers[1].pid(), 'SIGSTOP')
    await cluster.stop()
    await cluster.start()
    await until(() => player.guess('g', id).catch(() => false))
    for (let word = 2; word < 6; word++) {
      await until(() => pupil.giveUp().catch(() => false))
      await nextWord()
    }
    process.kill(servers[1].pid(), 'SIGCONT')

    for (const follower of followers) {
      await until(() => follower.games.some(({ position }) => position === 6))
      t.same(
        follower.games.map(({ position, status }) => `${position} ${status}`),
        ['2 IN_PROGRESS', '2 LOST', '3 LOST', '4 LOST', '5 LOST', '6 IN_PROGRESS'],
        'with each game that ended meanwhile, and none from before',
      )
    }
    for (const watcher of watchers) t.equal((await watcher.received(2))[1].board, '---g------g')
    await player.guess('programming', id)
    for (const watcher of watchers) t.equal((await watcher.received(3))[2].status, 'WON')
  })
})
