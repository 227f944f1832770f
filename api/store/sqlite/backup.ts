import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { OpenError } from '../database.js'
import { readFormat } from '../installation.js'
import { ensureWritable, readOnly } from './files.js'

/** Copies a database, in use or not, as it stood at one moment. */
export async function backUp(source: string, target: string): Promise<void> {
  if (!existsSync(source)) throw new OpenError('there is no such file')
  if (existsSync(target)) throw new OpenError(`${target} exists already; choose a new name`)

  await readOnly(resolve(source), async (connection) => {
    if ((await readFormat(connection, 'sqlite')) === 0) throw new OpenError('it is empty')
    // A copy that is cut short must never pass for a backup.
    const unfinished = ensureWritable(`${target}.${process.pid}.part`)
    try {
      // libsql has no backup(), and VACUUM INTO does not wait for the disk.
      await connection.run('VACUUM INTO $1', [unfinished])
      const file = openSync(unfinished, 'r+')
      fsyncSync(file)
      closeSync(file)
      renameSync(unfinished, target)
    } finally {
      rmSync(unfinished, { force: true })
    }
  })
}
