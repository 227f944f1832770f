import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { getSystemErrorMap } from 'node:util'
import { languageOf, type Language } from '../../rules/language.js'
import { Refusal } from '../../rules/refusal.js'
import { atOnce } from '../../rules/solver/pausable.js'
import { excerptOf } from './clean-text.js'
import { fileText } from './file-text.js'
import { readText, settled, type Reading } from './read-text.js'
import { noPlayableWords, type ColumnChoice, type Note } from './report.js'

// At these limits a list still plays, and its games are reviewed, in a heap of 1 GB.
const LIMITS = { lines: 1_000_000, cells: 5_000_000 }
const MAX_MEGABYTES = 32
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

export interface WordSource {
  readonly path: string
  readonly language: Language
}

interface FileReading extends Omit<Reading, 'notes'> {
  readonly notes: readonly Pick<Note, 'message' | 'otherReading'>[]
}

/** `[LANG=]FILE`. A region, as in `pt-BR`, is allowed and makes no difference. */
export function parseWordSource(argument: string): WordSource {
  const [, code = 'en', path = argument] = /^([a-z]+)(?:[-_][a-z]{2})?=(.*)$/is.exec(argument) ?? []
  if (path === '') {
    throw new Refusal('UNREADABLE_FILE', `"${argument}" names no file. Write FILE or LANG=FILE.`)
  }
  return { path, language: languageOf(code.toLowerCase()) }
}

function unreadable(error: unknown): never {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException
  if (code === 'EISDIR')
    throw new Refusal('UNREADABLE_FILE', 'This is a folder. Name a file in it.')
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message
  throw new Refusal('UNREADABLE_FILE', `The file cannot be read: ${cause}.`)
}

async function readBytes(path: string): Promise<Buffer> {
  // A stream stops at the limit even where there is no size to ask for, as with a pipe.
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch(unreadable)
  if (bytes.length <= MAX_BYTES) return bytes
  throw new Refusal('UNREADABLE_FILE', `The file is over ${MAX_MEGABYTES} MB. Use a shorter list.`)
}

/** A file's words, of which there is at least one. A refusal starts with the file's path. */
export async function readWordFile(
  { path, language }: WordSource,
  columns?: ColumnChoice,
): Promise<FileReading> {
  try {
    const { text, sheetsLeftOut } = await fileText(await readBytes(path), MAX_BYTES)
    const options = { language, columns, skipsOffensive: true, limits: LIMITS }
    const reading = settled(atOnce(readText(text, options)))
    const isForeign = reading.skipCounts.has('FOREIGN_LETTER')
    const remedy = ` If it is not in ${language.name}, name its language with LANG=FILE.`
    if (!reading.entries[0]) throw noPlayableWords(reading.skipCounts, isForeign ? remedy : '')
    if (sheetsLeftOut.length === 0) return reading
    const message = `Only the first sheet is read. Left out: ${excerptOf(sheetsLeftOut.join(', '))}`
    return { ...reading, notes: [{ message }, ...reading.notes] }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    throw new Refusal(error.reason, `${path}: ${error.message}`, error.values, { cause: error })
  }
}
