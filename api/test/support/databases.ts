import tap from 'tap'
import { hasPostgres, POSTGRES_IS_MISSING, startCluster } from '../../scripts/postgres-cluster.js'
import { newSqliteFile } from './folder.js'
import { needs } from './needs.js'

export const withPostgres = needs(hasPostgres, POSTGRES_IS_MISSING)

let started: ReturnType<typeof startCluster> | undefined
tap.teardown(async () => (await started)?.remove())

/** One for each test file, started when first asked for. */
export const cluster = () => (started ??= startCluster())

export const newPostgresDatabase = async () => (await cluster()).newDatabase()

/** For suites that run on both. */
export const DATABASES = [
  { name: 'SQLite', options: {}, newAddress: async () => newSqliteFile() },
  { name: 'PostgreSQL', options: withPostgres, newAddress: newPostgresDatabase },
]
