import { Command } from 'commander'
import { parseWordSource, readWordFile } from '../words/reading/read-file.js'
import { summariseSkipped } from '../words/reading/skipped.js'

async function printWords(argument: string): Promise<void> {
  const source = parseWordSource(argument)
  const { entries, skipped } = await readWordFile(source)

  const words = entries.map(({ word, clue }) => (clue ? `${word}\t${clue}\n` : `${word}\n`))
  process.stdout.write(words.join(''))

  const report = skipped.map(({ line, text, reason }) => `Line ${line}: ${reason}: ${text}\n`)
  const playable = `${entries.length.toLocaleString('en')} playable in ${source.language.name}.`
  const summary =
    skipped.length > 0 ? `${playable} Skipped: ${summariseSkipped(skipped)}.` : playable
  process.stderr.write(`${report.join('')}${summary}\n`)
}

export const wordsCommand: Command = new Command('words')
  .description('print the playable words of a file, and what was skipped and why')
  .argument('<[LANG=]FILE>', 'a word list, in English unless a language is given: sv=ord.txt')
  .action(printWords)
