import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const root = mkdtempSync(join(tmpdir(), 'hangman-test-'))
process.once('exit', () => rmSync(root, { recursive: true, force: true }))

/** An empty folder that goes when the process ends. */
export const newFolder = () => mkdtempSync(join(root, 'folder-'))

export const newSqliteFile = () => join(newFolder(), 'games.db')
