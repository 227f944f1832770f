import Libsql from 'libsql'
import { copyFileSync } from 'node:fs'
import t from 'tap'
import { migrate } from '../../store/installation.js'
import { MIGRATIONS } from '../../store/migrations.js'
import { isPostgresUrl } from '../../store/open.js'
import { openPostgres } from '../../store/postgres/database.js'
import { openSqlite } from '../../store/sqlite/database.js'
import { Catalogue } from '../../words/catalogue.js'
import { listOf, startApp } from '../support/app.js'
import type { Client } from '../support/client.js'
import { DATABASES } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'

const [YESTERDAY, TODAY, TOMORROW] = ['2026-03-30', '2026-03-31', '2026-04-01']
const setup = () => ({
  now: () => Date.parse(`${TODAY}T12:00Z`),
  catalogue: new Catalogue([], [listOf('builtin', ['cat']), listOf('builtin/es', ['gato'], 'es')]),
})
const NOBODY = { winsByAttemptsUsed: [], losses: 0 }

const resultsOf = async (client: Client, variables = {}) =>
  (
    await client.ask(
      `query ($date: Date, $wordListId: ID) {
        dailyResults(date: $date, wordListId: $wordListId) { winsByAttemptsUsed losses }
      }`,
      variables,
    )
  ).dailyResults

async function play(player: Client, guesses: string[], options = {}) {
  await player.start({ mode: 'DAILY', ...options })
  for (const text of guesses) await player.guess(text)
  return player
}

/** More than a page of the migration's, in 1.1's format: the nth has used n % 3 attempts. */
async function storeCrowd(sql) {
  const file = newSqliteFile()
  copyFileSync('api/test/releases/1.1/games.db', file)
  const [{ data }] = new Libsql(file).prepare('SELECT data FROM games WHERE date IS NOT NULL').all()
  const statuses = [...Array(2100).fill('WON'), 'LOST', 'LOST', 'ABANDONED', 'IN_PROGRESS']
  for (const [n, status] of statuses.entries()) {
    const guesses = [{ isHit: true }, { isHit: n % 3 === 0 }]
    const game = { ...JSON.parse(data), status, guesses, hintsTaken: n % 3 === 2 ? ['CLUE'] : [] }
    await sql.run("INSERT INTO players (id, data) VALUES ($1, '{}')", [`p${n}`])
    await sql.run(
      `INSERT INTO games (id, player_id, list_id, seat, date, abandoned_at, version, data)
       VALUES ($1, $1, 'builtin', $2, $3, $4, 1, $5)`,
      [
        `p${n}`,
        status === 'IN_PROGRESS' ? `${TODAY} builtin` : null,
        TODAY,
        status === 'ABANDONED' ? TOMORROW : null,
        JSON.stringify(game),
      ],
    )
  }
}

for (const { name, options, newAddress } of DATABASES) {
  t.test(`each finished daily word is counted once on ${name}`, options, async (t) => {
    const { client } = await startApp(t, { ...setup(), address: await newAddress() })
    t.same(await resultsOf(client()), NOBODY)

    const [winner] = await Promise.all(Array.from({ length: 5 }, () => play(client(), ['cat'])))
    await play(winner, ['cat'])
    const helped = await play(client(), ['q'])
    await helped.ask('mutation { takeHint(kind: LETTER) { game { id } } }')
    await helped.guess('cat')
    const loser = await play(client(), [])
    await Promise.all([loser.giveUp(), loser.giveUp()])
    await play(await play(client(), ['q'], { date: YESTERDAY }), ['q'])
    await play(client(), ['q', 'gato'], { wordListId: 'builtin/es' })
    await winner.ask('mutation { deletePlayer { __typename } }')

    t.same(await resultsOf(client()), { winsByAttemptsUsed: [5, 0, 1], losses: 1 })
    t.same(await resultsOf(client(), { date: YESTERDAY }), NOBODY, 'an abandoned game is not')
    t.same(await resultsOf(client(), { date: TODAY, wordListId: 'builtin/es' }), {
      winsByAttemptsUsed: [0, 1],
      losses: 0,
    })
    await t.rejects(resultsOf(client(), { wordListId: 'own' }), { reason: 'CONFLICTING_ARGUMENTS' })
  })

  t.test(`the daily games that 1.1 stored are counted on ${name}`, options, async (t) => {
    const address = await newAddress()
    const old = await (isPostgresUrl(address) ? openPostgres : openSqlite)(address)
    await migrate(old, MIGRATIONS.slice(0, 5))
    await old.longTransaction(storeCrowd)
    await old.close()

    const { client } = await startApp(t, { ...setup(), address })
    await play(client(), ['cat'])
    t.same(await resultsOf(client()), { winsByAttemptsUsed: [701, 700, 700], losses: 2 })
  })

  t.test(`a month's daily games are their player's own on ${name}`, options, async (t) => {
    const { client } = await startApp(t, { ...setup(), address: await newAddress() })
    const daysOf = async (player: Client, month: string) =>
      (await player.ask(`{ myDailyGames(month: "${month}") { date status } }`)).myDailyGames
    const player = await play(client(), ['cat'], { date: YESTERDAY })
    await (await play(player, [])).giveUp()
    await play(player, [], { date: TOMORROW })
    await player.start()

    t.same(await daysOf(player, '2026-03-09'), [
      { date: YESTERDAY, status: 'WON' },
      { date: TODAY, status: 'LOST' },
    ])
    t.same(await daysOf(player, '2026-04-30'), [{ date: TOMORROW, status: 'IN_PROGRESS' }])
    t.same(await daysOf(await play(client(), []), TOMORROW), [])
    t.same(await daysOf(client(), TODAY), [])
  })
}
