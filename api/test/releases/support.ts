import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { startApp } from '../support/app.js'
import { newSqliteFile } from '../support/folder.js'

const HERE = 'api/test/releases'

export const releases = readdirSync(HERE).filter((name) => /^\d/.test(name))

export const readFrom = (release: string, name: string) =>
  readFileSync(join(HERE, release, name), 'utf8')

export function copyOf(release: string) {
  const file = newSqliteFile()
  copyFileSync(join(HERE, release, 'games.db'), file)
  return file
}

/** Before 2.0, a game's kind followed from its other values. */
function kindOf({ mode, list }) {
  if (mode === 'DAILY') return 'DAILY'
  return list.fingerprint === null ? 'SHARED' : 'ORDINARY'
}

/** A server on this database gives the answers that the release recorded. */
export async function opensWhole(t, address: string, { time, kindCount = 3, exchanges }) {
  const now = () => Date.parse(time)
  const { client, database } = await startApp(t, { address, lists: [], now })
  const kinds = new Set()
  for (const { id, data } of await database.all('SELECT id, data FROM games', [])) {
    const stored = JSON.parse(data)
    const kind = stored.kind ?? kindOf(stored)
    t.same(await client().ask(`{ game(id: "${id}") { kind } }`), { game: { kind } })
    kinds.add(kind)
  }
  t.equal(kinds.size, kindCount, 'the release stored a game of each of its kinds')

  for (const { token, query, data } of exchanges) {
    t.strictSame(await client(token).ask(query), data, query.slice(0, 50))
  }
}
