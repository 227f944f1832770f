import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { fillStandings } from '../../store/first-standings.js'
import { Connection } from '../../store/sqlite/connection.js'
import type { Settings } from '../settings.js'
import { Bot } from './bot.js'
import { ask } from './client.js'
import { inLetters } from './large-list.js'
import { startHangman } from './server.js'

const SHARE = `mutation ($text: String!) {
  shareList(name: "Spelling", text: $text) { sharedList { resultsId wordList { id } } }
}`

const COPY_PLAYER = `INSERT INTO players (id, data)
  SELECT $1, json_patch(data, json_object('id', $1, 'name', $2)) FROM players LIMIT 1`

const COPY_GAME = `INSERT INTO games (id, player_id, list_id, classic_word, position, version, data)
  SELECT $1, $2, list_id, $3, $4, version, json_patch(data, json_object(
    'id', $1, 'playerId', $2, 'position', CAST($4 AS INTEGER), 'secret', json_object('word', $3)
  )) FROM games WHERE number = 2`

interface Shared {
  shareList: { sharedList: { resultsId: string; wordList: { id: string } } }
}

const wordOf = (n: number): string => `spell${inLetters(n)}`

/** A SQLite file in which every player has finished every word of a list: copies of a real game. */
export async function seedClass(
  settings: Settings,
  players: number,
  wordCount: number,
): Promise<{ database: string; resultsId: string }> {
  const database = join(settings.folder, 'class.db')
  const words = Array.from({ length: wordCount }, (_, n) => wordOf(n))
  const server = await startHangman(settings, { database })
  const author = await new Bot(server.url).start()
  const share = { query: SHARE, variables: { text: words.join('\n') } }
  const { sharedList } = (await ask<Shared>(server.url, share, author.token)).shareList
  await (await author.start({ wordListId: sharedList.wordList.id })).finishGame()
  await server.stop()

  const sql = new Connection(database)
  sql.exec('PRAGMA journal_mode = DELETE; PRAGMA cache_size = -500000; BEGIN')
  const ids = Array.from({ length: players }, () => randomUUID())
  for (const [n, id] of ids.entries()) await sql.run(COPY_PLAYER, [id, `Player ${n + 1}`])
  for (const [n, word] of words.entries()) {
    for (const id of ids) await sql.run(COPY_GAME, [randomUUID(), id, word, n + 1])
  }
  sql.exec('DELETE FROM games WHERE number = 2; DELETE FROM standings; DELETE FROM tallies')
  await fillStandings(sql)
  sql.exec('COMMIT; PRAGMA shrink_memory')
  sql.close()
  return { database, resultsId: sharedList.resultsId }
}
