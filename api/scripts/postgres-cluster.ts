// A throwaway PostgreSQL for the tests and the benchmark, made from the machine's own binaries.
import { execFile } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'

export const POSTGRES_IS_MISSING =
  'PostgreSQL was not found: install it (on Debian, apt install postgresql) or put initdb on PATH'

// Debian keeps the server's binaries off PATH, in a folder for each version.
const DEBIAN = '/usr/lib/postgresql'
const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
  : []

const binaries = [...(process.env.PATH ?? '').split(delimiter), ...debianFolders].find((folder) =>
  existsSync(join(folder, 'initdb')),
)

export const hasPostgres = binaries !== undefined

// PostgreSQL refuses to run as root.
const NOBODY = 65534
const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined

export interface Cluster {
  /** Gives the address of a new, empty database. */
  newDatabase(): Promise<string>
  start(): Promise<void>
  /** At once, as in a crash. */
  stop(): Promise<void>
  remove(): Promise<void>
}

export async function startCluster(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-pg-'))
  if (owner) chownSync(folder, owner.uid, owner.gid)
  const data = join(folder, 'data')

  async function run(program: string, ...args: string[]): Promise<void> {
    if (binaries === undefined) throw new Error(POSTGRES_IS_MISSING)
    const options = { ...owner, cwd: folder }
    await promisify(execFile)(join(binaries, program), ['-D', data, ...args], options)
  }

  // A socket in its own folder, so that it needs no free port.
  const addressOf = (name: string): string => `postgres://hangman@localhost/${name}?host=${folder}`
  const start = (): Promise<void> =>
    run('pg_ctl', 'start', '--log=log', `--options=-h '' -k '${folder}'`)
  const stop = (): Promise<void> => run('pg_ctl', 'stop', '--mode=immediate')

  await run('initdb', '-U', 'hangman', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync')
  await start()

  let databases = 0
  return {
    start,
    stop,
    async newDatabase() {
      const name = `hangman_${++databases}`
      const client = new pg.Client(addressOf('postgres'))
      await client.connect()
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end())
      return addressOf(name)
    },
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop()
      rmSync(folder, { recursive: true })
    },
  }
}
