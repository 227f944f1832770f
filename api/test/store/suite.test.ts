import t from 'tap'
import { NO_STATS } from '../../rules/player.js'
import { proposeDailyWord } from '../../store/daily-words.js'
import { findGame, insertGame, updateGame, VersionConflict } from '../../store/games.js'
import { wordsMet } from '../../store/history.js'
import { migrate, readFormat } from '../../store/installation.js'
import { MIGRATIONS } from '../../store/migrations.js'
import { openDatabase } from '../../store/open.js'
import { findPlayer, savePlayer } from '../../store/players.js'
import { issueToken, removeTokens } from '../../store/tokens.js'
import { gameOf, play } from '../rules/support.js'
import { DATABASES } from '../support/databases.js'
import { until } from '../support/until.js'

const playerOf = (id: string, name: string | null = null) => ({
  ...{ id, name, stats: NO_STATS },
  ...{ currentGameId: null, idleSince: null },
})

for (const { name, options, newAddress } of DATABASES) {
  t.test(name, options, async (t) => {
    async function open(t) {
      const database = await openDatabase(await newAddress())
      t.teardown(() => database.close())
      const changes = []
      const onChange = (change) => change.kind !== 'player' && changes.push(change)
      database.listen({ onChange, onGap: () => t.fail('a gap') })
      await database.transaction((sql) => savePlayer(sql, playerOf('player')))
      return { database, changes, inTransaction: (work) => database.transaction(work) }
    }

    t.test('a game is written only over the version before it', async (t) => {
      const { database, inTransaction } = await open(t)
      const game = gameOf('räv', 'sv')
      await inTransaction((sql) => insertGame(sql, game, game.id))
      await inTransaction((sql) => updateGame(sql, play(game, 'ä')))
      const stale = inTransaction((sql) => updateGame(sql, play(game, 'x')))
      t.type(await stale.catch((error) => error), VersionConflict)
      t.strictSame(await findGame(database, 'game'), {
        game: play(game, 'ä'),
        player: playerOf('player'),
      })
    })

    t.test('the database itself refuses a second game in progress on a track', async (t) => {
      const { inTransaction } = await open(t)
      const insert = (id, track) =>
        inTransaction((sql) => insertGame(sql, gameOf('cat', 'en', { id }), track))
      await insert('first', 'ordinary')
      await t.rejects(insert('second', 'ordinary'), /unique/i)
      await t.resolves(insert('third', 'another'))
    })

    t.test('work that fails keeps and announces nothing, and spares other work', async (t) => {
      const { database, changes, inTransaction } = await open(t)
      const ids = ['first', 'failing', 'last']
      const results = await Promise.allSettled(
        ids.map((id) =>
          inTransaction(async (transaction) => {
            await savePlayer(transaction, playerOf(id))
            transaction.announce({ kind: 'removal', ids: [id] })
            if (id === 'failing') await transaction.run('SELECT * FROM nowhere', [])
          }),
        ),
      )
      await database.caughtUp()
      t.same(
        results.map(({ status }) => status),
        ['fulfilled', 'rejected', 'fulfilled'],
      )
      const found = await Promise.all(ids.map((id) => findPlayer(database, id)))
      t.same(found, [playerOf('first'), null, playerOf('last')])
      t.same(changes.flatMap((change) => change.ids).sort(), ['first', 'last'])
    })

    t.test('a write that returns rows is undone like any other', async (t) => {
      const { database, inTransaction } = await open(t)
      for (const method of ['one', 'all']) {
        const failing = inTransaction(async (sql) => {
          await sql[method]('DELETE FROM players RETURNING id', [])
          throw new Error('Undone')
        })
        await t.rejects(failing, /Undone/)
        t.same(await findPlayer(database, 'player'), playerOf('player'), method)
      }
    })

    t.test('every form of row lock is understood', async (t) => {
      const { inTransaction } = await open(t)
      for (const lock of ['', ' SKIP LOCKED', ' NOWAIT', ' OF players SKIP LOCKED']) {
        const query = `SELECT id FROM players\nFOR UPDATE${lock}`
        t.same(await inTransaction((sql) => sql.all(query, [])), [{ id: 'player' }], lock)
      }
    })

    t.test('of moves that arrive together, one a version is stored and announced', async (t) => {
      const { database, changes, inTransaction } = await open(t)
      const player = playerOf('player')
      const ordinary = gameOf('cat')
      const large = {
        ...gameOf('dog', 'en', { id: 'daily', mode: 'DAILY', date: '2026-01-01' }),
        clue: 'x'.repeat(9000),
      }
      for (const game of [ordinary, large])
        await inTransaction((sql) => insertGame(sql, game, game.id))

      const moves = [play(ordinary, 'a'), play(ordinary, 'b'), play(large, 'o')]
      const results = await Promise.allSettled(
        moves.map((game) => database.guessPath.storeMove({ game, player })),
      )
      const stored = moves.filter((_, index) => results[index].status === 'fulfilled')
      t.same(
        stored.map(({ id }) => id),
        ['game', 'daily'],
      )
      t.type(results.find(({ status }) => status === 'rejected').reason, VersionConflict)
      await database.caughtUp()
      for (const game of stored) {
        t.same(await database.guessPath.findGame(game.id), { game, player })
        t.same(await findGame(database, game.id), { game, player })
        const announced = changes.filter(({ snapshot }) => snapshot.game.id === game.id)
        t.same(announced, [{ kind: 'game', snapshot: { game, player } }])
      }
    })

    t.test('a guess finds the player as they are now, and no token that has gone', async (t) => {
      const { database, inTransaction } = await open(t)
      const { guessPath } = database
      const game = gameOf('cat')
      const token = await inTransaction((sql) => issueToken(sql, 'player'))
      await inTransaction((sql) => insertGame(sql, game, game.id))
      await guessPath.storeMove({ game: play(game, 'a'), player: playerOf('player') })
      const { player } = await guessPath.findGame('game')

      await Promise.all([
        inTransaction((sql) => savePlayer(sql, playerOf('player', 'Renamed'))),
        guessPath.storeMove({ game: play(game, 'a', 'b'), player }),
      ])
      t.match(await guessPath.findGame('game'), {
        game: { version: 3 },
        player: { name: 'Renamed' },
      })

      t.equal(await guessPath.findTokenOwner(token), 'player')
      await inTransaction((sql) => removeTokens(sql, 'player', { kept: 'another' }))
      t.equal(await guessPath.findTokenOwner(token), null)
    })

    t.test('a read never sees what is not committed', async (t) => {
      const { database, inTransaction } = await open(t)
      let reading
      const undone = inTransaction(async (sql) => {
        await savePlayer(sql, playerOf('ghost'))
        reading = findPlayer(database, 'ghost')
        await findPlayer(sql, 'ghost')
        throw new Error('Undone')
      })
      await t.rejects(undone, /Undone/)
      t.equal(await reading, null)
    })

    t.test('a large change is announced whole', async (t) => {
      const { changes, inTransaction } = await open(t)
      const change = { kind: 'removal', ids: Array.from({ length: 5000 }, (_, n) => `é ${n}`) }
      await inTransaction(async (transaction) => transaction.announce(change))
      t.same(await until(() => changes[0]), change)
    })

    t.test('text comes back as it went in, and a NUL is refused rather than cut', async (t) => {
      const { database, inTransaction } = await open(t)
      const player = playerOf("'; $1 ?", '\0 \ud800 👍 \\')
      await inTransaction((sql) => savePlayer(sql, player))
      t.strictSame(await findPlayer(database, player.id), player)
      await t.rejects(findPlayer(database, 'player\0x'), { code: 'BAD_USER_INPUT' })
    })

    t.test('the words met come newest first', async (t) => {
      const { database, inTransaction } = await open(t)
      for (const word of ['bee', 'ant', 'ice cream', 'dog']) {
        const game = gameOf(word, 'en', { id: word })
        const ending = { at: game.startedAt, totalScore: 0 }
        await inTransaction((sql) => insertGame(sql, game, game.id))
        await inTransaction((sql) => updateGame(sql, { ...play(game, word), ending }))
      }
      t.same(await wordsMet(database, 'player', 'list', 3), ['dog', 'ice cream', 'ant'])
    })

    t.test('daily words proposed at once come to one', async (t) => {
      const { inTransaction } = await open(t)
      const chosen = await Promise.all(
        ['ant', 'bee', 'cat'].map((word) =>
          inTransaction((sql) =>
            proposeDailyWord(sql, '2026-01-01', { entry: { word }, list: { id: 'list' } }),
          ),
        ),
      )
      t.same(chosen, Array(3).fill(chosen[0]))
    })

    t.test('migrations are applied once, and all or none', async (t) => {
      const { database } = await open(t)
      const adding = () => ['ALTER TABLE players ADD COLUMN colour TEXT']
      await t.rejects(migrate(database, [...MIGRATIONS, adding, () => ['NONSENSE']]))
      t.equal(await readFormat(database, database.dialect), MIGRATIONS.length)

      await migrate(database, [...MIGRATIONS, adding])
      t.has(await database.all('SELECT id, colour FROM players', []), [
        { id: 'player', colour: null },
      ])
      await t.rejects(migrate(database), /newer release/)
    })
  })
}
