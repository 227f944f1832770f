// These wait out the real timeouts.
import t from 'tap'
import { migrate } from '../../store/installation.js'
import { MIGRATIONS } from '../../store/migrations.js'
import { openDatabase } from '../../store/open.js'
import { SILENCE_MS } from '../../store/postgres/connections.js'
import { startApp } from '../support/app.js'
import { newPostgresDatabase, sessionOn, withPostgres } from '../support/databases.js'

t.test('a long table lock adds no connections', withPostgres, async (t) => {
  const { address, client } = await startApp(t, { address: await newPostgresDatabase() })
  const player = client()
  const { id } = await player.start()
  const [locker, observer] = [await sessionOn(t, address), await sessionOn(t, address)]
  await locker.query('BEGIN; LOCK TABLE games, players')

  const crowd = () =>
    Promise.all(
      Array.from({ length: 30 }, (_, n) =>
        (n % 2 ? client().game(id) : client().signUp()).catch(({ code }) => code),
      ),
    )
  t.same(new Set(await crowd()), new Set(['UNAVAILABLE']))
  const { rows } = await observer.query(
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'hangman'",
  )
  t.ok(rows.length > 1 && rows.length <= 11, `${rows.length} connections`)

  await locker.query('COMMIT')
  t.notOk((await crowd()).includes('UNAVAILABLE'))
  t.equal((await player.guess('g')).outcome, 'HIT')
})

t.test('a migration may take longer than any other statement', withPostgres, async (t) => {
  const database = await openDatabase(await newPostgresDatabase())
  t.teardown(() => database.close())
  await migrate(database, [...MIGRATIONS, () => [`SELECT pg_sleep(${SILENCE_MS / 1000 + 0.2})`]])
  t.same(await database.one('SELECT format FROM hangman_installation', []), {
    format: MIGRATIONS.length + 1,
  })
  t.same(await database.one('SHOW statement_timeout', []), { statement_timeout: '5s' })
})
