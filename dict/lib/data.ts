// Reads the committed files; dict/README.md gives their formats.
import { readdirSync, readFileSync } from 'node:fs'

const DATA = new URL('../data/', import.meta.url)

/** A file's lines, without blank ones and `#` comments. */
export function linesOf(path: string): string[] {
  return readFileSync(new URL(path, DATA), 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
}

/** The lines of each file in a folder, by the file's base name. */
export function listsIn(folder: string): Map<string, string[]> {
  const files = readdirSync(new URL(`${folder}/`, DATA)).filter((file) => file.endsWith('.txt'))
  return new Map(files.sort().map((file) => [file.slice(0, -4), linesOf(`${folder}/${file}`)]))
}

/** The word of a line that is `tiger`, `tiger%1:05:00::` or `tiger: our own wording`. */
export const wordOf = (line: string): string => line.replace(/[%:].*/, '')

export const byWord = (lines: string[]): Map<string, string> =>
  new Map(lines.map((line) => [wordOf(line), line]))
