import { parse } from 'node:path'
import { BUILT_IN_ID, Catalogue } from '../words/catalogue.js'
import { parseWordSource, readWordFile } from '../words/reading/read-file.js'
import { summariseSkipped } from '../words/reading/report.js'
import { WordList } from '../words/word-list.js'
import { CommandError } from '../terminal/command-error.js'

/** Reads each `[LANG=]FILE`, and gives a line about each for the operator. */
export async function loadLists(
  sources: readonly string[],
): Promise<{ catalogue: Catalogue; report: string[] }> {
  const lists: WordList[] = []
  const report: string[] = []

  for (const source of sources.map(parseWordSource)) {
    const id = parse(source.path).name
    if (id === BUILT_IN_ID || lists.some(({ label }) => label.id === id)) {
      throw new CommandError(`${source.path}: there is already a list "${id}". Rename the file.`)
    }
    const { entries, skipCounts, notes } = await readWordFile(source)
    lists.push(new WordList(id, id, source.language, entries))
    const leftOut = skipCounts.size > 0 ? `; skipped: ${summariseSkipped(skipCounts)}` : ''
    const count = notes.length === 1 ? '1 note' : `${notes.length} notes`
    const noted = notes.length > 0 ? `; ${count} on how it was read: see "hangman words"` : ''
    report.push(`${id} (${entries.length.toLocaleString('en')})${leftOut}${noted}`)
  }
  return { catalogue: new Catalogue(lists), report }
}
