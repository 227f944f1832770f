import { accessSync, closeSync, constants, mkdirSync, openSync, realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import Libsql from 'libsql'
import { OpenError } from '../database.js'
import { Connection } from './connection.js'

/** Creates the file if need be. libsql's own errors would not say why it cannot be written. */
export function ensureWritable(path: string): string {
  mkdirSync(dirname(path), { recursive: true })
  closeSync(openSync(path, 'a', 0o600))
  const realPath = realpathSync(path)
  accessSync(dirname(realPath), constants.W_OK)
  return realPath
}

export async function readOnly<Result>(
  path: string,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  // libsql ignores its `readonly` option, but passes a URI on to SQLite.
  const connection = new Connection(`${pathToFileURL(path).href}?mode=ro`)
  try {
    connection.exec('PRAGMA busy_timeout = 1000')
    return await use(connection)
  } finally {
    connection.close()
  }
}

/**
 * Keeps other servers off the database, and gives the way to let go. The system drops the lock
 * when the process dies. It is on a file of its own, since a backup must still be able to read.
 */
export function lockForServing(path: string): () => void {
  const lock = new Libsql(`${path}-lock`)
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if (!(error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY')) throw error
    throw new OpenError('another server has it open; to run several, use PostgreSQL')
  }
  return () => lock.close()
}
