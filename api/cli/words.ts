import { Command, InvalidArgumentError } from 'commander'
import { parseWordSource, readWordFile } from '../words/reading/read-file.js'
import { summariseSkipped } from '../words/reading/report.js'

interface WordsOptions {
  readonly wordColumn?: number
  readonly clueColumn?: number
  readonly header?: boolean
}

function columnNumber(value: string): number {
  if (/^\d{1,6}$/.test(value)) return Number(value)
  throw new InvalidArgumentError('Give the number of a column, counting from 1.')
}

async function printWords(argument: string, options: WordsOptions): Promise<void> {
  const source = parseWordSource(argument)
  const columns = { word: options.wordColumn, clue: options.clueColumn, header: options.header }
  const { entries, skipped, skipCounts, notes } = await readWordFile(source, columns)

  const words = entries.map(({ word, clue }) => (clue ? `${word}\t${clue}\n` : `${word}\n`))
  process.stdout.write(words.join(''))

  const unlisted = [...skipCounts.values()].reduce((sum, count) => sum + count, 0) - skipped.length
  const playable = `${entries.length.toLocaleString('en')} playable in ${source.language.name}.`
  const report = [
    ...skipped.map(({ line, text, reason }) => `Line ${line}: ${reason}: ${text}`),
    ...(unlisted > 0 ? [`And ${unlisted.toLocaleString('en')} more.`] : []),
    skipped.length > 0 ? `${playable} Skipped: ${summariseSkipped(skipCounts)}.` : playable,
    ...notes.map(({ message }) => `Note: ${message}`),
  ]
  process.stderr.write(`${report.join('\n')}\n`)
}

export const wordsCommand: Command = new Command('words')
  .description('print the playable words of a file, what was skipped, and how it was read')
  .argument('<[LANG=]FILE>', 'a word list, in English unless a language is given: sv=ord.txt')
  .option('--word-column <number>', 'the column with the words, from 1', columnNumber)
  .option('--clue-column <number>', 'the column with the clues, or 0 for none', columnNumber)
  .option('--header', 'the first row names the columns')
  .option('--no-header', 'the first row is played')
  .action(printWords)
