import { accessSync, closeSync, constants, mkdirSync, openSync } from 'node:fs'
import { readSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { OpenError } from '../database.js'
import { Connection } from './connection.js'
import { Libsql } from './libsql.js'

export function holdsData(path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 0
}

/** Creates the file if need be. libsql's own errors would not say why it cannot be written. */
export function ensureWritable(path: string): string {
  mkdirSync(dirname(path), { recursive: true })
  closeSync(openSync(path, 'a', 0o600))
  const realPath = realpathSync(path)
  accessSync(dirname(realPath), constants.W_OK)
  return realPath
}

/** By this byte of its header, a backup says that it has never had a log. */
const JOURNAL_FORMAT = { offset: 18, withoutLog: 1 }

/** SQLite applies whatever log it finds, and another file's log corrupts this one. */
function refuseForeignLog(path: string): void {
  const log = `${realpathSync(path)}-wal`
  if (!holdsData(log)) return
  const byte = Buffer.alloc(1)
  const file = openSync(path, 'r')
  readSync(file, byte, 0, 1, JOURNAL_FORMAT.offset)
  closeSync(file)
  if (byte[0] !== JOURNAL_FORMAT.withoutLog) return
  throw new OpenError(
    `it is a backup, but ${log} is left from the database that it replaced. ` +
      'Use "hangman restore BACKUP", or delete that file',
  )
}

export async function readOnly<Result>(
  path: string,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  refuseForeignLog(path)
  const connection = new Connection(path, 'ro')
  try {
    connection.exec('PRAGMA busy_timeout = 1000')
    return await use(connection)
  } finally {
    connection.close()
  }
}

/** For a file that a command was given. */
export async function readExisting<Result>(
  file: string,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  // libsql's own error would not say which of these it is.
  const found = statSync(file, { throwIfNoEntry: false })
  if (!found) throw new OpenError('there is no such file')
  if (found.isDirectory()) throw new OpenError('it is a folder; name a file in it')
  accessSync(file, constants.R_OK)
  return readOnly(resolve(file), use)
}

export const lockFileOf = (path: string): string => `${path}-lock`

/**
 * Keeps servers and restores off the database, and gives the way to let go. The system drops it
 * when the process dies. It is on a file of its own, since a backup must still be able to read.
 */
export function lockDatabase(path: string, refusal: string): () => void {
  const lock = new Libsql(lockFileOf(path))
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if (!(error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY')) throw error
    throw new OpenError(refusal)
  }
  return () => lock.close()
}

export function isLocked(path: string): boolean {
  try {
    lockDatabase(path, 'it is locked')()
    return false
  } catch (error) {
    if (error instanceof OpenError) return true
    throw error
  }
}
