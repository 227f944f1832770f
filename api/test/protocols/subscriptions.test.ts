import t from 'tap'
import { TRANSPORT_LIMITS } from '../../graphql/limits.js'
import { Catalogue } from '../../words/catalogue.js'
import { startApp } from '../support/app.js'
import { connect, PROTOCOLS } from '../support/subscribers.js'
import { until } from '../support/until.js'

for (const protocol of PROTOCOLS) {
  t.test(protocol, async (t) => {
    const { url, client, feed, database, logLines } = await startApp(t, { hasPublicFeed: true })
    const watch = connect(t, url, protocol)

    t.test('a game is sent as it stands, then at each change, and completes', async (t) => {
      const player = client()
      const { id } = await player.start()
      await player.guess('g')
      const watcher = watch({ gameId: id })
      await watcher.received(1)
      await player.guess('g')
      await player.guess('m')
      await watcher.received(2)
      await player.guess('programming')
      await watcher.ended()

      t.same(watcher.errors, [])
      t.same(
        watcher.games.map(({ version, board, word }) => [version, board, word]),
        [
          [2, '---g------g', null],
          [3, '---g--mm--g', null],
          [4, 'programming', 'programming'],
        ],
        'the repeated guess sends nothing',
      )
      t.equal(watcher.games.at(-1).player.totalScore, 1)
    })

    t.test('watchers of one game each get what they asked for', async (t) => {
      const player = client()
      const { id } = await player.start()
      const query = `subscription ($id: ID, $all: Boolean!) { ...Root }
        fragment Root on Subscription { gameUpdated(gameId: $id) { version board @include(if: $all) } }`
      const watchers = [
        watch({ id, all: true }, query),
        watch({ id, all: false }, query),
        watch({ id, all: true }, query),
        watch({ id, all: true }, query.replace('board', 'left: attemptsLeft')),
      ]
      for (const watcher of watchers) await watcher.received(1)
      await player.guess('g')
      const seen = await Promise.all(watchers.map(async ({ received }) => (await received(2))[1]))
      t.strictSame(seen, [
        { version: 2, board: '---g------g' },
        { version: 2 },
        { version: 2, board: '---g------g' },
        { version: 2, left: 10 },
      ])
      await player.giveUp()
    })

    t.test('a game that is over is sent once', async (t) => {
      const player = client()
      await player.start()
      const watcher = watch({ gameId: (await player.giveUp()).id })
      await watcher.ended()
      t.match(watcher.games, { length: 1, 0: { status: 'LOST' } })
    })

    t.test('a player is followed from game to game, an ending before its successor', async (t) => {
      const player = client()
      const first = await player.start()
      await player.guess('z')
      const watcher = watch({ playerId: first.player.id })
      await watcher.received(1)
      await client().start()
      const second = await player.start()

      t.same(
        (await watcher.received(3)).map((game) => [game.id, game.status, game.player.totalScore]),
        [
          [first.id, 'IN_PROGRESS', 0],
          [first.id, 'LOST', -1],
          [second.id, 'IN_PROGRESS', -1],
        ],
      )
      watcher.stop()
      await until(() => feed.watcherCount === 0)
    })

    t.test('with no argument, the token says whose games', async (t) => {
      const player = client()
      const { id } = await player.start()
      const watcher = connect(t, url, protocol, { token: player.token })()
      t.match(await watcher.received(1), [{ id }])

      await player.ask('mutation { deletePlayer { deletedId } }')
      t.match(await watcher.refusal(), { code: 'NOT_FOUND' }, 'deleting the player ends it')
    })

    t.test("a list's results begin with its games in progress", async (t) => {
      const [author, early, late] = [client(), client(), client()]
      await author.signUp()
      const list = await author.share('otter')
      const begun = await early.start({ wordListId: list.id })
      const watcher = watch({ resultsId: list.resultsId })
      await watcher.received(1)
      const joined = await late.start({ wordListId: list.id })
      t.match(await watcher.received(2), [{ id: begun.id }, { id: joined.id }])

      await author.ask(`mutation { deleteSharedList(id: "${list.id}") { deletedId } }`)
      t.match(await watcher.refusal(), { code: 'NOT_FOUND' })
      t.match(await watch({ resultsId: list.id }).refusal(), { code: 'NOT_FOUND' })
    })

    t.test('the public feed has changes only, and no daily or shared game', async (t) => {
      const player = client()
      await player.start()
      const watcher = watch({ all: true })
      await until(() => feed.watcherCount === 1)
      await player.start({ mode: 'DAILY' })
      await player.start({ wordListId: (await player.share('otter')).id })
      const { id } = await client().start()
      t.match(await watcher.received(1), { length: 1, 0: { id } })
      watcher.stop()
    })

    t.test('the public feed is off unless asked for', async (t) => {
      const closed = await startApp(t)
      const refusal = await connect(t, closed.url, protocol)({ all: true }).refusal()
      t.match(refusal, { code: 'FORBIDDEN', message: /--public-feed/ })
    })

    t.test('a root field that is skipped is refused', async (t) => {
      for (const root of [
        'gameUpdated @skip(if: true) { id }',
        '... @include(if: false) { gameUpdated { id } }',
      ]) {
        const refusal = await watch({}, `subscription { ${root} }`).refusal()
        t.match(refusal, { code: 'INVALID_REQUEST', message: /@skip/ })
      }
    })

    t.test('each refusal has its code', async (t) => {
      const { player } = await client().start()
      const asking = (fields: string) =>
        `subscription { gameUpdated(playerId: "${player.id}") { ${fields} } }`
      const deep = `${'player { currentGame { '.repeat(10)} id ${'} }'.repeat(10)}`
      const costly = Array.from({ length: 60 }, (_, n) => `s${n}: slots { index character }`)

      for (const [name, code, variables, query] of [
        ['no credentials', 'UNAUTHENTICATED', {}],
        ['an unknown game', 'NOT_FOUND', { gameId: 'nothing' }],
        ['an unknown player', 'NOT_FOUND', { playerId: 'nobody' }],
        ["a player's id as a game's", 'NOT_FOUND', { gameId: player.id }],
        ['a wildcard of Mercurius', 'NOT_FOUND', { playerId: '#' }],
        ['two targets', 'BAD_USER_INPUT', { gameId: 'a', playerId: 'b' }],
        ['a NUL', 'BAD_USER_INPUT', { gameId: 'a\0' }],
        ['a variable of the wrong type', 'INVALID_REQUEST', { all: 'yes' }],
        ['bad syntax', 'INVALID_REQUEST', {}, 'subscription {'],
        ['an unknown field', 'INVALID_REQUEST', {}, asking('secret')],
        ['a mutation', 'INVALID_REQUEST', {}, 'mutation { startGame { token } }'],
        [
          'length',
          'LIMIT_EXCEEDED',
          {},
          asking(`id ${' '.repeat(TRANSPORT_LIMITS.documentLength)}`),
        ],
        ['fields', 'LIMIT_EXCEEDED', {}, asking('id '.repeat(TRANSPORT_LIMITS.documentFields))],
        ['depth', 'LIMIT_EXCEEDED', {}, asking(deep)],
        ['cost', 'LIMIT_EXCEEDED', {}, asking(costly.join(' '))],
      ]) {
        t.match(await watch(variables, query).refusal(), { code }, name)
      }
      const stranger = connect(t, url, protocol, { token: 'hm_unknown' })()
      t.match(await stranger.refusal(), { code: 'UNAUTHENTICATED' }, 'an unknown token')
    })

    t.test('an unexpected error is logged, and shown without detail', async (t) => {
      await database.transaction((sql) => sql.run('ALTER TABLE games RENAME TO lost', []))
      t.same(await watch({ gameId: 'any' }).refusal(), {
        code: 'INTERNAL',
        message: 'Something went wrong on the server.',
      })
      t.match(logLines.join(), /no such table/)
    })
  })
}

t.test('an event is executed once for all who sent one document, on any transport', async (t) => {
  // Each execution asks the catalogue once, whether the list is built in.
  const catalogue = new Catalogue([])
  const askings = t.capture(catalogue, 'findBuiltIn', catalogue.findBuiltIn)
  const { url, client } = await startApp(t, { catalogue })
  const player = client()
  const { id } = await player.start()
  const query = `subscription { gameUpdated(gameId: "${id}") { wordList { isBuiltIn } } }`
  const watchers = [...PROTOCOLS, ...PROTOCOLS].map((name) => connect(t, url, name)({}, query))
  for (const watcher of watchers) await watcher.received(1)

  askings()
  await player.guess('g')
  for (const watcher of watchers) await watcher.received(2)
  t.equal(askings().length, 1)
})
