import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Libsql from 'libsql'
import t from 'tap'
import { copyDatabase } from '../../store/copy/copy.js'
import { startApp } from '../support/app.js'
import { change, createClass, readClass, showCard } from '../support/classes.js'
import { post } from '../support/client.js'
import { runCommand, spawnCommand, startServer } from '../support/command.js'
import { newPostgresDatabase, sessionOn, withPostgres } from '../support/databases.js'
import { newFolder, newSqliteFile } from '../support/folder.js'
import { openRoom } from '../support/rooms.js'
import { until } from '../support/until.js'

const lists = { 'words.txt': 'programming' }
const copy = (from: string, to: string) => runCommand(['copy', from, to])
/** In this process, which costs a second less. */
const copyHere = (from: string, to: string) => copyDatabase(from, to, () => undefined)

/** Every row of every table, by the database's own catalogue. */
async function contentsOf(t, address: string) {
  const isPostgres = address.startsWith('postgres:')
  const database = isPostgres ? await sessionOn(t, address) : new Libsql(address)
  const all = async (query) =>
    isPostgres ? (await database.query(query)).rows : database.prepare(query).all()
  const tables = isPostgres
    ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
    : "SELECT name FROM sqlite_schema WHERE type = 'table'"
  const asText = (_, value) => (typeof value === 'number' ? String(value) : value)

  const contents = {}
  for (const { name } of await all(tables)) {
    const rows = await all(`SELECT * FROM ${name}`)
    contents[name] = rows.map((row) => JSON.stringify(row, asText)).sort()
  }
  return contents
}

/** A server that has stored something of every kind, and more games than fit in a page. */
async function usedServer(t) {
  const server = await startServer(t, { lists })
  const started = await post(server.url, 'mutation { startGame { token } }')
  const [cookie] = started.headers.get('set-cookie').split(';')

  const author = server.client()
  await author.signUp('Åsa "\\n" 🙂')
  const list = await author.share('cat\ndog')
  const { createListCode } = await author.ask(
    `mutation { createListCode(id: "${list.id}") { code } }`,
  )
  const { id: classId, pupils } = await createClass(author, ['Ada'])
  await change(author, 'assignList', { classId, wordListId: list.id, dueOn: '2027-01-08' })
  const ada = await showCard(server.url, pupils[0].card)
  await ada.start({ wordListId: list.id })
  await author.ask(`mutation { createGuest(wordListId: "${list.id}", name: "Zelda") { token } }`)
  const room = await openRoom(author)
  await room.join(server.client(), 'Ann')

  const pupil = server.client()
  await pupil.start({ wordListId: list.id })
  await pupil.giveUp()
  await pupil.start({ mode: 'DAILY' })
  await pupil.start({ mode: 'CLIMB' })
  await author.giveUp((await author.start({ mode: 'DAILY' })).id)
  for (let round = 0; round < 26; round++) {
    await Promise.all(Array.from({ length: 10 }, () => server.client().start()))
  }
  await pupil.start()
  await pupil.guess('g')
  await fetch(`${server.url}/healthz`)

  const answersOf = ({ url, client }) =>
    Promise.all([
      post(url, '{ me { id } }', {}, { cookie }).then(({ data }) => data.me.id),
      client(author.token).ask('{ me { name } mySharedLists { resultsId } }'),
      readClass(client(author.token), classId),
      client(author.token).ask('{ myGuests { name joinedAt } }'),
      client(ada.token).ask('{ myAssignments { dueOn standing { name } } }'),
      client(pupil.token).ask('{ myGames { nodes { id board } } }'),
      client(pupil.token).ask('{ myClimb { id } dailyResults { losses } }'),
      client().ask(`{ invitation(code: "${createListCode.code}") { wordList { id } } }`),
      client().ask(`{ invitation(code: "${room.created.code}") { room { members { name } } } }`),
    ])
  return { server, token: pupil.token, answersOf }
}

function firstRelease() {
  const file = newSqliteFile()
  copyFileSync('api/test/releases/1.0/games.db', file)
  return file
}

/** An empty database that runs this PL/pgSQL for each game that is put into it. */
async function databaseThatRuns(t, body: string) {
  const address = await newPostgresDatabase()
  const session = await sessionOn(t, address)
  await session.query(`
    CREATE FUNCTION interfere() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; END $$;
    CREATE FUNCTION attach() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
      IF to_regclass('games') IS NOT NULL THEN
        CREATE OR REPLACE TRIGGER interfere BEFORE INSERT ON games
        FOR EACH ROW EXECUTE FUNCTION interfere();
      END IF;
    END $$;
    CREATE EVENT TRIGGER attach ON ddl_command_end WHEN TAG IN ('CREATE TABLE')
    EXECUTE FUNCTION attach()`)
  return { address, session }
}

/** Kills a copy once it has done the players, and waits for a lock that `session` holds. */
async function interrupt(from: string, to: string, session) {
  const { child, printed, ended } = spawnCommand(['copy', from, to])
  const waiting = 'SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))'
  await until(async () => (await session.query(waiting)).rowCount > 0)
  await until(() => /^players: \d+ copied/m.test(printed.stderr))
  child.kill('SIGKILL')
  await ended
}

t.test('everything goes to PostgreSQL and back, and goes on working', withPostgres, async (t) => {
  const { server, token, answersOf } = await usedServer(t)
  let running = server
  for (const database of [await newPostgresDatabase(), join(newFolder(), 'new', 'games.db')]) {
    const answers = await answersOf(running)
    t.match(await copy(running.database, database), { code: 1, stderr: /server.*stop (it|them)/ })
    // After a crash, SQLite's latest moves are only in its log.
    await running.stop('SIGKILL')

    // PostgreSQL takes a moment to notice that a server has gone.
    const { code, stdout, stderr } = await until(async () => {
      const result = await copy(running.database, database)
      return !/server is connected/.test(result.stderr) && result
    })
    t.same([code, stdout.startsWith('Copied ')], [0, true], stderr)

    const contents = await contentsOf(t, running.database)
    t.strictSame(await contentsOf(t, database), contents)
    for (const [table, { length }] of Object.entries(contents)) {
      t.ok(length > 0, `usedServer() must store something in "${table}", to test its copying`)
      t.match(stderr, `${table}: ${length} copied and checked\n`)
    }

    running = await startServer(t, { lists, database })
    t.strictSame(await answersOf(running), answers)
    const pupil = running.client(token)
    t.equal((await pupil.guess('programming')).game.status, 'WON')
    const { id } = await pupil.start()
    t.equal((await pupil.ask('{ myGames { nodes { id } } }')).myGames.nodes[0].id, id)
    await pupil.share('fox')
    await openRoom(pupil)
  }
})

t.test(
  "the first release's data is copied both ways, and left as it is",
  withPostgres,
  async (t) => {
    const [file, postgres, back] = [firstRelease(), await newPostgresDatabase(), newSqliteFile()]
    const before = readFileSync(file)
    await copyHere(file, postgres)
    await copyHere(postgres, back)
    t.ok(readFileSync(file).equals(before))
    t.strictSame(await contentsOf(t, back), await contentsOf(t, file))

    const { time, exchanges } = JSON.parse(
      readFileSync('api/test/releases/1.0/answers.json', 'utf8'),
    )
    for (const address of [postgres, back]) {
      const { client } = await startApp(t, { address, lists: [], now: () => Date.parse(time) })
      for (const { token, query, data } of exchanges)
        t.strictSame(await client(token).ask(query), data)
    }
  },
)

t.test('a copy that differs is noticed, and not kept', withPostgres, async (t) => {
  for (const damage of ["NEW.data := NEW.data || ' '; RETURN NEW", 'RETURN NULL']) {
    const { address } = await databaseThatRuns(t, damage)
    await t.rejects(copyHere(firstRelease(), address), /"games" differs/)
    t.strictSame(await contentsOf(t, address), {})
  }
})

t.test('a copy that is killed leaves nothing, and can be run again', withPostgres, async (t) => {
  const { address, session } = await databaseThatRuns(
    t,
    'PERFORM pg_advisory_xact_lock(1); RETURN NEW',
  )
  const [file, back] = [firstRelease(), newSqliteFile()]
  await session.query('SELECT pg_advisory_lock(1)')
  await interrupt(file, address, session)
  await session.query('SELECT pg_advisory_unlock(1)')
  t.strictSame(await contentsOf(t, address), {})
  await copyHere(file, address)

  await session.query('BEGIN; LOCK TABLE games')
  await interrupt(address, back, session)
  t.match(await runCommand(['backup', newSqliteFile(), '--database', back]), { stderr: /is empty/ })
  await session.query('ROLLBACK')
  await copyHere(address, back)
  t.strictSame(await contentsOf(t, back), await contentsOf(t, file))
})

t.test(
  'a mistake is one line that names the cause, and changes nothing',
  withPostgres,
  async (t) => {
    const [file, text, unused] = [firstRelease(), newSqliteFile(), newSqliteFile()]
    writeFileSync(text, 'cat\n'.repeat(999))
    const [empty, full, foreign] = await Promise.all([1, 2, 3].map(newPostgresDatabase))
    await copyHere(file, full)
    await (await sessionOn(t, foreign)).query('CREATE TABLE invoices (id INTEGER)')
    const state = () => Promise.all([file, empty, full, foreign].map((each) => contentsOf(t, each)))
    const before = await state()

    for (const [from, to, message] of [
      [file, full, /Cannot copy to postgres.*not empty/],
      [full, file, /Cannot copy to .*games\.db: it is not empty/],
      [file, foreign, /another program's data/],
      [unused, empty, /Cannot read .*no such file/],
      [text, empty, /Cannot read .*not a database/],
      [empty, unused, /Cannot read .*it is empty/],
    ]) {
      await t.rejects(copyHere(from, to), message)
    }
    for (const [from, to, message] of [
      [file, unused, /hangman backup/],
      [full, empty, /pg_dump/],
      [full, 'mysql://db/hangman', /the path of a file, or as postgres:/],
      [file, `postgres://me:secret@localhost/db?host=${newFolder()}`, /me@localhost.*ENOENT/],
    ]) {
      const { code, stdout, stderr } = await copy(from, to)
      t.same([code, stdout], [1, ''])
      t.match(stderr, /^error: .*\n$/)
      t.match(stderr, message)
    }
    t.strictSame(await state(), before)
    t.same(readdirSync(dirname(unused)), [])
  },
)
