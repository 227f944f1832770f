// A throwaway PostgreSQL for the tests and the benchmark, made from the machine's own binaries.
import { execFile, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync } from 'node:fs'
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

// It waits for its input to close, which also happens when the process that holds it is killed.
const JANITOR = 'read -r _; "$1" stop -D "$2/data" --mode=immediate; rm -rf "$2"'

/** Removes a cluster when asked, or else when this process ends, however it ends. */
function janitorOf(folder: string, pgCtl: string): () => Promise<void> {
  const janitor = spawn('sh', ['-c', JANITOR, 'sh', pgCtl, folder], {
    ...owner,
    cwd: folder,
    // Out of reach of Ctrl+C.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const done = once(janitor, 'exit')
  janitor.unref()
  return async () => {
    janitor.ref()
    janitor.stdin.end()
    await done
  }
}

/** Gives the address of a new, empty database in the cluster that lives in `folder`. */
async function newDatabaseIn(folder: string): Promise<string> {
  const addressOf = (name: string): string => `postgres://hangman@localhost/${name}?host=${folder}`
  const name = `hangman_${randomBytes(8).toString('hex')}`
  const client = new pg.Client(addressOf('postgres'))
  await client.connect()
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end())
  return addressOf(name)
}

export interface Cluster {
  folder: string
  /** Gives the address of a new, empty database. */
  newDatabase(): Promise<string>
  /** `flags` go to the server, after its usual ones. */
  start(flags?: string): Promise<void>
  /** At once, as in a crash. */
  stop(): Promise<void>
  remove(): Promise<void>
}

/** `usualFlags` go to the server at every start. */
export async function startCluster(usualFlags = ''): Promise<Cluster> {
  if (binaries === undefined) throw new Error(POSTGRES_IS_MISSING)
  const folder = mkdtempSync(join(tmpdir(), 'hangman-pg-'))
  if (owner) chownSync(folder, owner.uid, owner.gid)
  const remove = janitorOf(folder, join(binaries, 'pg_ctl'))

  const run = async (program: string, ...args: string[]): Promise<void> => {
    const options = { ...owner, cwd: folder }
    await promisify(execFile)(join(binaries, program), ['-D', 'data', ...args], options)
  }

  // A socket in its own folder, so that it needs no free port.
  const start = (flags = ''): Promise<void> =>
    run('pg_ctl', 'start', '--log=log', `--options=-h '' -k '${folder}' ${usualFlags} ${flags}`)
  const stop = (): Promise<void> => run('pg_ctl', 'stop', '--mode=immediate')

  await run('initdb', '-U', 'hangman', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync')
  await start()
  return { folder, start, stop, remove, newDatabase: () => newDatabaseIn(folder) }
}
