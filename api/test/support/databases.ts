import pg from 'pg'
import file, { type Test } from 'tap'
import {
  type Cluster,
  hasPostgres,
  POSTGRES_IS_MISSING,
  startCluster,
} from '../../scripts/postgres-cluster.js'
import { newSqliteFile } from './folder.js'
import { needs } from './needs.js'
import { shared } from './shared.js'

export const withPostgres = needs(hasPostgres, POSTGRES_IS_MISSING)

// No test cuts the power, so nothing needs to reach the disk.
const sharedCluster = shared(
  () => startCluster('-c fsync=off'),
  (cluster) => cluster.remove(),
)

export const newPostgresDatabase = async () => (await sharedCluster()).newDatabase()

const ownClusters = new WeakMap<Test, Promise<Cluster>>()

/** This test file's alone, so it may be stopped. */
export function ownCluster() {
  if (!ownClusters.has(file)) {
    const started = startCluster('-c fsync=off')
    ownClusters.set(file, started)
    file.teardown(async () => (await started).remove())
  }
  return ownClusters.get(file)
}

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
