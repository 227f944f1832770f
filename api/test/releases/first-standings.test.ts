import Libsql from 'libsql'
import { copyFileSync } from 'node:fs'
import t from 'tap'
import { migrate } from '../../store/installation.js'
import { MIGRATIONS } from '../../store/migrations.js'
import { isPostgresUrl } from '../../store/open.js'
import { openPostgres } from '../../store/postgres/database.js'
import { openSqlite } from '../../store/sqlite/database.js'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { followResults, readAnswers } from '../support/results.js'

// More than a page of the migration's, and than a page of answers.
const WORDS = Array.from({ length: 700 }, (_, index) => `word ${index}`)
const NAMES = ['Ada', 'Mr Shit', null]

function rowsOfFirstRelease() {
  const file = newSqliteFile()
  copyFileSync('api/test/releases/1.0/games.db', file)
  const first = (query: string) => new Libsql(file).prepare(query).all()[0]
  return {
    player: JSON.parse(first('SELECT data FROM players').data),
    list: JSON.parse(first('SELECT data FROM shared_lists').data),
    game: JSON.parse(first('SELECT data FROM games WHERE position IS NOT NULL').data),
  }
}

const { player, list, game } = rowsOfFirstRelease()

/** The nth player misses n times in each word. The first wins, and the last is still on the last word. */
function gameOf(nth: number, index: number) {
  const isOn = nth === 2 && index === WORDS.length - 1
  return {
    ...game,
    id: `game-${nth}-${index}`,
    playerId: `player-${nth}`,
    position: index + 1,
    secret: { ...game.secret, word: WORDS[index] },
    status: isOn ? 'IN_PROGRESS' : nth === 0 ? 'WON' : 'LOST',
    guesses: [...'qx'.slice(0, nth)].map((text) => ({ text, kind: 'LETTER', isHit: false })),
    hintsTaken: nth === 1 ? ['CLUE'] : [],
  }
}

async function storeClass(sql) {
  const { id } = list.wordList
  for (const [nth, name] of NAMES.entries()) {
    const data = JSON.stringify({ ...player, id: `player-${nth}`, name })
    await sql.run('INSERT INTO players (id, data) VALUES ($1, $2)', [`player-${nth}`, data])
  }
  await sql.run(
    `INSERT INTO shared_lists (id, results_id, author_id, data, entries)
     VALUES ($1, $2, 'player-0', $3, $4)`,
    [id, list.resultsId, JSON.stringify(list), JSON.stringify(WORDS.map((word) => ({ word })))],
  )
  for (const each of WORDS.flatMap((_, index) => NAMES.map((_, nth) => gameOf(nth, index)))) {
    const seat = each.status === 'IN_PROGRESS' ? id : null
    await sql.run(
      `INSERT INTO games (id, player_id, list_id, seat, classic_word, position, version, data)
       VALUES ($1, $2, $3, $4, $5, $6, 1, $7)`,
      [each.id, each.playerId, id, seat, each.secret.word, each.position, JSON.stringify(each)],
    )
  }
}

for (const { name, options, newAddress } of DATABASES) {
  await t.test(`the first release's class is counted on ${name}`, options, async (t) => {
    const address = await newAddress()
    const old = await (isPostgresUrl(address) ? openPostgres : openSqlite)(address)
    await migrate(old, MIGRATIONS.slice(0, 1))
    await old.longTransaction(storeClass)
    await old.close()

    const { url, client } = await startApp(t, { address })
    const { resultsId } = list
    const { now, updates } = await followResults(t, url, resultsId)
    t.strictSame(now().standings, [
      { name: 'Ada', progress: 700, played: 700, wins: 700, misses: 0, hints: 0 },
      { name: null, progress: 700, played: 700, wins: 0, misses: 700, hints: 700 },
      { name: null, progress: 699, played: 699, wins: 0, misses: 1398, hints: 0 },
    ])
    t.equal(now().tallies.length, 700)
    t.same(
      now().tallies.filter(
        ({ played, wins, misses }) => played !== 3 || wins !== 1 || misses !== 3,
      ),
      [{ word: 'word 699', played: 2, wins: 1, misses: 1 }],
    )
    t.same(updates[0].boards, [{ status: 'WON' }, { status: 'LOST' }, { status: 'IN_PROGRESS' }])
    const answers = await readAnswers(client(), { resultsId, playerId: 'player-1' })
    t.same(answers.map(({ word }) => word).reverse(), WORDS)
  })

  await t.test(`words that 1.1 dropped leave the results on ${name}`, options, async (t) => {
    const address = await newAddress()
    const old = await (isPostgresUrl(address) ? openPostgres : openSqlite)(address)
    await migrate(old, MIGRATIONS.slice(0, 1))
    await old.longTransaction(storeClass)
    await migrate(old, MIGRATIONS.slice(0, 5))
    await old.longTransaction(async (sql) => {
      const entries = [{ word: 'word 0', spelling: 'Word 0' }, { word: 'word 1' }, { word: 'new' }]
      await sql.run('UPDATE shared_lists SET entries = $1', [JSON.stringify(entries)])
      const misspelt = { ...gameOf(0, 1), guesses: [{ text: 'werd', kind: 'WORD', isHit: false }] }
      await sql.run("UPDATE games SET data = $1 WHERE id = 'game-0-1'", [JSON.stringify(misspelt)])
    })
    await old.close()

    const { url, client } = await startApp(t, { address })
    const { resultsId } = list
    const query = `{ standings(resultsId: "${resultsId}") { progress played wins misspelt misses } }`
    t.same((await client().ask(query)).standings, [
      { progress: 2, played: 2, wins: 2, misspelt: 1, misses: 1 },
      { progress: 2, played: 2, wins: 0, misspelt: 0, misses: 2 },
      { progress: 2, played: 2, wins: 0, misspelt: 0, misses: 4 },
    ])
    const [{ spellings }] = (await followResults(t, url, resultsId)).updates
    t.same(spellings.map(({ spelling }) => spelling).sort(), ['Word 0', 'word 1'])
    t.equal((await readAnswers(client(), { resultsId })).length, 6)
  })
}
