// Each folder here holds a release's schema, databases that it wrote, and what it answered from them.
// When a name leaves the schema, ask for the same stored values by its successor.
import { readFileSync } from 'node:fs'
import { buildSchema, findBreakingChanges } from 'graphql'
import Libsql from 'libsql'
import t from 'tap'
import { loadSchema } from '../../graphql/schema.js'
import { migrate } from '../../store/installation.js'
import { MIGRATIONS } from '../../store/migrations.js'
import { openPostgres } from '../../store/postgres/database.js'
import { hashOf } from '../../store/tokens.js'
import { startApp } from '../support/app.js'
import { newPostgresDatabase, sessionOn, withPostgres } from '../support/databases.js'
import { everyField } from '../support/every-field.js'
import { editList, readOwnList } from '../support/lists.js'
import { copyOf, opensWhole, readFrom, releases } from './support.js'

/** The same rows, in a PostgreSQL database of the same format. */
async function postgresCopyOf(file: string) {
  const source = new Libsql(file)
  const all = (query: string) => source.prepare(query).all()
  const address = await newPostgresDatabase()
  const database = await openPostgres(address)
  await migrate(database, MIGRATIONS.slice(0, all('SELECT * FROM hangman_installation')[0].format))

  const tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'hangman%'"
  for (const { name } of all(tables)) {
    for (const row of all(`SELECT * FROM ${name} ORDER BY rowid`)) {
      delete row.number
      const places = Object.keys(row).map((_, index) => `$${index + 1}`)
      const insert = `INSERT INTO ${name} (${Object.keys(row)}) VALUES (${places})`
      await database.transaction((sql) => sql.run(insert, Object.values(row)))
    }
  }
  await database.close()
  return address
}

async function isEditable(t, address: string, { exchanges }) {
  const { client } = await startApp(t, { address })
  const { token, data } = exchanges.find((exchange) => exchange.data.mySharedLists)
  const { wordList, resultsId } = data.mySharedLists[0]
  const { id } = wordList
  const author = client(token)
  const { version, wordsAndClues } = await readOwnList(author, id)
  t.same(wordsAndClues, [
    { word: 'ice cream', spelling: null, clue: 'a cold treat' },
    { word: 'café', spelling: null, clue: 'a place for coffee' },
  ])

  const entries = [{ word: 'ice cream' }, { word: 'scone', clue: 'with jam' }]
  const edited = await editList(author, { id, version, entries, name: 'Tea' })
  t.has(edited, { resultsId, version: 2, wordList: { id, name: 'Tea', picture: null } })

  const pupil = client(exchanges[0].token)
  await pupil.start({ wordListId: id })
  t.has((await pupil.guess('café')).game, { status: 'WON', position: 2 })
  t.has(await pupil.start({ wordListId: id }), { clue: 'with jam', position: 3 })
}

t.ok(releases.length > 0)

for (const release of releases) {
  const read = (name: string) => readFrom(release, name)
  const record = JSON.parse(read('answers.json'))

  t.test(`what has left the schema of ${release} has a step in the changelog`, async (t) => {
    const changelog = readFileSync('CHANGELOG.md', 'utf8')
    const breaks = findBreakingChanges(buildSchema(read('schema.graphql')), await loadSchema())
    // A description starts with the name, such as "Query.results was removed."
    const hasStep = ({ description }) => changelog.includes(`| \`${description.split(' ')[0]}\` `)
    t.same(
      breaks.filter((each) => !hasStep(each)),
      [],
    )
  })

  t.test(`all that ${release} had of a page of games is within the limits`, async (t) => {
    const fields = everyField(buildSchema(read('schema.graphql')).getType('Game'))
    const player = (await startApp(t)).client()
    const { id } = await player.start()
    const { myGames } = await player.ask(`{ myGames(first: 100) { nodes { ${fields} } } }`)
    t.has(myGames.nodes, [{ id }])
  })

  t.test(`what ${release} stored opens on SQLite`, (t) => opensWhole(t, copyOf(release), record))

  t.test(`what ${release} stored opens on PostgreSQL`, withPostgres, async (t) => {
    // The first release has no dump, but both databases held the same rows.
    if (release === '1.0') return opensWhole(t, await postgresCopyOf(copyOf(release)), record)
    const address = await newPostgresDatabase()
    await (await sessionOn(t, address)).query(read('postgres.sql'))
    await opensWhole(t, address, JSON.parse(read('postgres-answers.json')))
  })
}

t.test('the member for called-out letters in a room of 1.1 is its audience', async (t) => {
  const file = copyOf('1.1')
  const database = new Libsql(file)
  const [{ id, data }] = database.prepare('SELECT id, data FROM rooms').all()
  const room = JSON.parse(data)
  const [first, second] = room.members
  room.members = [
    { ...first, name: 'Class' },
    { ...second, playerId: room.hostId },
    { ...second, number: 3, playerId: room.hostId, name: 'Klasse' },
  ]
  database.prepare('UPDATE rooms SET data = ? WHERE id = ?').run(JSON.stringify(room), id)
  database.exec(
    `INSERT INTO tokens (hash, player_id) VALUES ('${hashOf('hm_host')}', '${room.hostId}')`,
  )
  database.close()

  const { client } = await startApp(t, { address: file, now: () => room.changedAt })
  const query = `{ myRoom(id: "${id}") { members { isAudience member { name } } } }`
  t.same((await client('hm_host').ask(query)).myRoom.members, [
    { isAudience: false, member: { name: 'Bo' } },
    { isAudience: true, member: { name: 'Klasse' } },
  ])
})

const { time, exchanges } = JSON.parse(readFrom('1.0', 'answers.json'))
const [winner, loser] = [exchanges[0].token, 'hm_loser']
const LOST_DAILY = "date IS NOT NULL AND data ->> 'status' = 'LOST'"

/** With a token for the player who lost that day's word. */
async function openFirstRelease(t, addressOf, change: string) {
  const file = copyOf('1.0')
  const database = new Libsql(file)
  database.exec(
    `INSERT INTO tokens SELECT '${hashOf(loser)}', player_id FROM games WHERE ${LOST_DAILY}`,
  )
  database.exec(change)
  database.close()
  const address = await addressOf(file)
  return startApp(t, { address, lists: [], now: () => Date.parse(time) })
}

for (const [name, options, addressOf] of [
  ['SQLite', {}, (file) => file],
  ['PostgreSQL', withPostgres, postgresCopyOf],
]) {
  t.test(`a list of 1.0 can be edited on ${name}`, options, async (t) =>
    isEditable(t, await addressOf(copyOf('1.0')), { exchanges }),
  )

  t.test(`the daily games of 1.0 stand beside other languages on ${name}`, options, async (t) => {
    // The fixture was written before the list that 1.0 shipped, which has this fingerprint.
    const shipped = `UPDATE games SET data = json_set(data, '$.list.fingerprint', 'XPYZwHDO_VbNL1AA')
      WHERE list_id = 'builtin'`
    const { client } = await openFirstRelease(t, addressOf, shipped)
    const DAILY = `mutation {
      startGame(options: { mode: DAILY }) { game { word spelling review { solverMisses } } }
    }`
    t.match((await client(winner).ask(DAILY)).startGame.game, {
      word: 'blatant',
      spelling: 'blatant',
      review: { solverMisses: Number },
    })

    const inSpanish = { mode: 'DAILY', wordListId: 'builtin/es' }
    await client(winner).start(inSpanish)
    const { word } = await client(winner).giveUp()
    await client(loser).start(inSpanish)
    await client(loser).guess(word)
    for (const token of [winner, loser]) {
      t.same((await client(token).ask('{ me { stats { dailyStreak } } }')).me.stats, {
        dailyStreak: 1,
      })
    }
  })

  t.test(`an unfinished daily game of 1.0 is resumed on ${name}`, options, async (t) => {
    const unfinish = `UPDATE games SET seat = date, data = json_set(data,
      '$.status', 'IN_PROGRESS', '$.ending', null) WHERE ${LOST_DAILY}`
    const player = (await openFirstRelease(t, addressOf, unfinish)).client(loser)
    t.equal((await player.start({ mode: 'DAILY', wordListId: 'builtin/de' })).endedGame, null)
    t.ok((await player.start({ mode: 'DAILY' })).version > 1)
    t.equal((await player.guess('blatant')).game.status, 'WON')
  })
}
