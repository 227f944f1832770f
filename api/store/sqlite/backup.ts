import { existsSync, lchownSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { OpenError } from '../database.js'
import { readFormat } from '../installation.js'
import type { Connection } from './connection.js'
import { ensureWritable, holdsData, lockDatabase, lockFileOf, readExisting } from './files.js'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

function readNonEmpty<Result>(
  source: string,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  return readExisting(source, async (connection) => {
    if ((await readFormat(connection, 'sqlite')) === 0) throw new OpenError('it is empty')
    return use(connection)
  })
}

/** Makes a whole copy beside the target, for `putInPlace` to rename. One cut short is removed. */
async function copyBeside<Result>(
  connection: Connection,
  target: string,
  putInPlace: (copy: string) => Result,
): Promise<Result> {
  const copy = ensureWritable(`${target}.${process.pid}.part`)
  // SQLite cannot be stopped midway, so Ctrl-C takes effect once there is a chance to tidy up.
  const stop = new AbortController()
  const interrupt = (): void => stop.abort(new OpenError('it was interrupted; nothing has changed'))
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt)
  try {
    // libsql has no backup(), and VACUUM INTO does not wait for the disk.
    await connection.run('VACUUM INTO $1', [copy])
    const file = await open(copy, 'r+')
    await file.sync().finally(() => file.close())
    stop.signal.throwIfAborted()
    return putInPlace(copy)
  } finally {
    rmSync(copy, { force: true })
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt)
  }
}

/** Copies a database, in use or not, as it stood at one moment. */
export async function backUp(source: string, target: string): Promise<void> {
  await readNonEmpty(source, async (connection) => {
    if (existsSync(target)) throw new OpenError(`${target} exists already; choose a new name`)
    await copyBeside(connection, target, (copy) => renameSync(copy, target))
  })
}

/** What is made under sudo is root's, and the server's own user could not open it. */
function shareOwner(model: string, paths: string[]): void {
  if (process.getuid?.() !== 0) return
  const { uid, gid } = statSync(model)
  for (const path of paths) lchownSync(path, uid, gid)
}

/** After a loss, the nearest folder that is left tells whose the database was. */
function recreateIfLost(database: string): string {
  const lost: string[] = []
  let left = resolve(database)
  for (; !existsSync(left); left = dirname(left)) lost.push(left)
  const path = ensureWritable(database)
  shareOwner(left, lost)
  return path
}

/** Gives the name under which the old database is kept, with its log, if there was one. */
function replace(path: string, copy: string): string | null {
  const log = `${path}-wal`
  const time = new Date().toISOString().replace(/[-:.]/g, '')
  const kept = holdsData(path) || holdsData(log) ? `${path}.replaced-${time}` : null
  shareOwner(path, [copy, lockFileOf(path)])
  for (const ending of ['-shm', '-journal']) rmSync(path + ending, { force: true })
  if (kept !== null) renameSync(path, kept)
  renameSync(copy, path)
  // The log goes last: a server refuses the new file beside it, but would take the old one without.
  if (kept !== null && existsSync(log)) renameSync(log, `${kept}-wal`)
  return kept
}

/** Puts a copy of a sound backup in a database's place. Gives where the old one is kept. */
export function restore(backup: string, database: string): Promise<string | null> {
  return readNonEmpty(backup, async (connection) => {
    if (existsSync(database) && realpathSync(database) === realpathSync(backup)) {
      throw new OpenError('it is the database itself')
    }
    const check = await connection.one<{ integrity_check: string }>('PRAGMA integrity_check(1)', [])
    if (check?.integrity_check !== 'ok') throw new OpenError('it is damaged; use another backup')

    const path = recreateIfLost(database)
    const unlock = lockDatabase(path, `a server has ${database} open; stop it first`)
    return copyBeside(connection, path, (copy) => replace(path, copy)).finally(unlock)
  })
}
