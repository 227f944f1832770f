import pg from 'pg'
import tap, { type Test } from 'tap'
import {
  hasPostgres,
  newDatabaseIn,
  POSTGRES_IS_MISSING,
  startCluster,
} from '../../scripts/postgres-cluster.js'
import { newSqliteFile } from './folder.js'
import { needs } from './needs.js'

export const withPostgres = needs(hasPostgres, POSTGRES_IS_MISSING)

let started: ReturnType<typeof startCluster> | undefined
tap.teardown(async () => (await started)?.remove())

/** This test file's alone, so it may be stopped. */
export const ownCluster = () => (started ??= startCluster())

/** In the cluster that `npm test` shares among its files, if this file is run that way. */
export const newPostgresDatabase = async () =>
  newDatabaseIn(process.env.HANGMAN_TEST_CLUSTER ?? (await ownCluster()).folder)

/** Another program's connection, until the test ends. */
export async function sessionOn(t: Test, address: string) {
  const session = new pg.Client(address)
  await session.connect()
  t.teardown(() => session.end())
  return session
}

/** For suites that run on both. */
export const DATABASES = [
  { name: 'SQLite', options: {}, newAddress: async () => newSqliteFile() },
  { name: 'PostgreSQL', options: withPostgres, newAddress: newPostgresDatabase },
]
