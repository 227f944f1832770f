// Reads the committed files; dict/README.md gives their formats. Paths start at dict/.
import { existsSync, readdirSync, readFileSync } from 'node:fs'

const locate = (path: string): URL => new URL(`../${path}`, import.meta.url)

const exists = (path: string): boolean => existsSync(locate(path))

/** The codes of the folders that hold a language, English first. */
export function languageCodes(): string[] {
  const codes = readdirSync(locate('')).filter((folder) => exists(`${folder}/name.txt`))
  return ['en', ...codes.filter((code) => code !== 'en').sort()]
}

/** A file's lines, without blank ones and `#` comments. */
export function linesOf(path: string): string[] {
  return readFileSync(locate(path), 'utf8')
    .normalize('NFC')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
}

export const linesIfAny = (path: string): string[] => (exists(path) ? linesOf(path) : [])

/** The lines of each file in a folder, by the file's base name. */
export function listsIn(folder: string): Map<string, string[]> {
  const files = exists(folder) ? readdirSync(locate(folder)).sort() : []
  return new Map(
    files
      .filter((file) => file.endsWith('.txt'))
      // Some file systems give the accents of a name apart from its letters.
      .map((file) => [file.slice(0, -4).normalize('NFC'), linesOf(`${folder}/${file}`)]),
  )
}
