// A file for each server, a token a line, the one in use last. Nothing is overwritten, because a
// token is the only way back to its player.
import { appendFile, chmod, mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import envPaths from 'env-paths'
import { CommandError } from '../command-error.js'

const FOLDER = join(envPaths('hangman', { suffix: '' }).config, 'tokens')

const fileFor = (url: string): string => join(FOLDER, encodeURIComponent(url))

export async function recallToken(url: string): Promise<string | undefined> {
  try {
    return (await readFile(fileFor(url), 'utf8')).match(/[\w-]+/g)?.at(-1)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined
    throw new CommandError(`Cannot read the saved token: ${message}.`)
  }
}

/** Gives a warning if it could not be saved, which is no reason not to play. */
export async function rememberToken(url: string, token: string): Promise<string | undefined> {
  try {
    await mkdir(FOLDER, { recursive: true, mode: 0o700 })
    await appendFile(fileFor(url), `\n${token}`, { mode: 0o600 })
    // The mode above counts only for a new file.
    await chmod(fileFor(url), 0o600)
    return undefined
  } catch (error) {
    return `You will not be remembered: ${(error as Error).message}.`
  }
}
