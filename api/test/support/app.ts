import { randomInt } from 'node:crypto'
import type { Test } from 'tap'
import { buildApp } from '../../app.js'
import type { ServerSettings } from '../../http/server.js'
import { Feed } from '../../live/feed.js'
import type { Services } from '../../play/services.js'
import type { Entry } from '../../rules/entry.js'
import { languageOf } from '../../rules/language.js'
import { openDatabase } from '../../store/open.js'
import { builtInLists, Catalogue } from '../../words/catalogue.js'
import { WordList } from '../../words/word-list.js'
import { Client } from './client.js'
import { newSqliteFile } from './folder.js'

const builtIn = builtInLists()

export function listOf(id: string, words: (string | Entry)[], language = 'en') {
  const entries = words.map((word) => (typeof word === 'string' ? { word } : word))
  return new WordList(id, id, languageOf(language), entries)
}

export interface Setup extends Partial<Services & ServerSettings> {
  /** The default comes first. Unless given, every game's word is "programming". */
  lists?: WordList[]
  /** A SQLite file or a PostgreSQL address. */
  address?: string
}

/** The real app in this process, on a socket and a database of its own, until the test ends. */
export async function startApp(t: Test, setup: Setup = {}) {
  const { lists = [listOf('test', ['programming'])], address = newSqliteFile(), ...parts } = setup
  const database = parts.database ?? (await openDatabase(address))
  const feed = new Feed()
  const logLines: string[] = []
  const settings = {
    database,
    feed,
    now: Date.now,
    random: randomInt,
    catalogue: new Catalogue(lists, builtIn),
    defaultAttempts: 10,
    hasPublicFeed: false,
    publicUrl: null,
    rateLimit: 6000,
    trustProxy: false,
    logLevel: 'warn',
    logStream: { write: (line) => void logLines.push(line) },
    ...parts,
  }
  const app = await buildApp(settings, settings)
  const url = await app.listen({ host: '127.0.0.1', port: 0 })

  let stopping: Promise<void> | undefined
  const stop = () => (stopping ??= app.close().then(() => database.close()))
  t.teardown(stop)

  const client = (token?: string) => new Client(url, token)
  return { app, url, address, database, feed, logLines, client, stop }
}
