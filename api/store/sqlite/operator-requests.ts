// Only the server may write to a database that it has open, or its caches and watchers would not
// hear. So a command leaves it an empty file named by its request, which it deletes once it has
// acted. The folder is closed to other users, and nothing listens on the network.
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { OpenError } from '../database.js'
import { isLocked } from './files.js'

const LOOK_EVERY_MS = 250
const PATIENCE_MS = 30_000

const folderOf = (path: string): string => `${path}-removals`

/** For as long as the process lives. What fails is tried again. */
export async function answerRequests(
  file: string,
  act: (request: string) => Promise<void>,
  report: (error: unknown) => void,
): Promise<never> {
  const folder = folderOf(realpathSync(file))
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
  } catch (error) {
    report(error)
  }
  for (;;) {
    for (const name of await readdir(folder).catch(() => [])) {
      await act(name)
        .then(() => rm(join(folder, name), { force: true }))
        .catch(report)
    }
    await sleep(LOOK_EVERY_MS, undefined, { ref: false })
  }
}

/** Resolves once the server has acted, or with false if there is no server to ask. */
export async function askServer(file: string, name: string): Promise<boolean> {
  const path = realpathSync(file)
  if (!isLocked(path)) return false
  const request = join(folderOf(path), name)
  writeFileSync(request, '')
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += LOOK_EVERY_MS) {
      await sleep(LOOK_EVERY_MS)
      if (!existsSync(request)) return true
      if (!isLocked(path)) return false
    }
    throw new OpenError('the server that has it open has not answered; see its log, and try again')
  } finally {
    rmSync(request, { force: true })
  }
}
