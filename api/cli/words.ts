import { Command } from 'commander'
import { parseWordSource, readWordFile } from '../words/reading/read-file.js'
import { summariseSkipped, type ColumnChoice } from '../words/reading/report.js'
import { wholeNumber } from './options.js'

interface WordsOptions {
  readonly separator?: string
  readonly wordColumn?: number
  readonly clueColumn?: number
  readonly header?: boolean
}

const columnNumber = wholeNumber(0, 999_999)

/** The flags that make a choice, quoted for a shell. */
function flagsFor({ separator, word, clue, header }: ColumnChoice): string {
  const flags = [
    typeof separator === 'string' &&
      `--separator='${separator.replace('\t', 'tab').replaceAll("'", `'\\''`)}'`,
    typeof word === 'number' && `--word-column ${word}`,
    typeof clue === 'number' && `--clue-column ${clue}`,
    typeof header === 'boolean' && (header ? '--header' : '--no-header'),
  ]
  return flags.filter(Boolean).join(' ')
}

async function printWords(argument: string, options: WordsOptions): Promise<void> {
  const source = parseWordSource(argument)
  const { separator, wordColumn: word, clueColumn: clue, header } = options
  const columns = { separator, word, clue, header }
  const { entries, skipped, skipCounts, notes } = await readWordFile(source, columns)

  const words = entries.map(({ word, clue }) => (clue ? `${word}\t${clue}\n` : `${word}\n`))
  process.stdout.write(words.join(''))

  const unlisted = [...skipCounts.values()].reduce((sum, count) => sum + count, 0) - skipped.length
  const playable = `${entries.length.toLocaleString('en')} playable in ${source.language.name}.`
  const report = [
    ...skipped.map(
      ({ line, text, reason, isWordPlayed }) =>
        `Line ${line}: ${reason}${isWordPlayed ? ' (the word stays)' : ''}: ${text}`,
    ),
    ...(unlisted > 0 ? [`And ${unlisted.toLocaleString('en')} more.`] : []),
    skipped.length > 0 ? `${playable} Skipped: ${summariseSkipped(skipCounts)}.` : playable,
    ...notes.flatMap(({ message, otherReading }) => [
      `Note: ${message}`,
      ...(otherReading ? [`      Otherwise: ${flagsFor(otherReading)}`] : []),
    ]),
  ]
  process.stderr.write(`${report.join('\n')}\n`)
}

export const wordsCommand: Command = new Command('words')
  .description('print the playable words of a file, what was skipped, and how it was read')
  .argument('<[LANG=]FILE>', 'a word list, in English unless a language is given: sv=ord.txt')
  .option(
    '--separator <sign>',
    'what parts a word from its clue: any sign, "tab", or "" for nothing',
    (sign) => (['tab', '\\t'].includes(sign) ? '\t' : sign),
  )
  .option('--word-column <number>', 'the column with the words, from 1, or 0 for all', columnNumber)
  .option('--clue-column <number>', 'the column with the clues, or 0 for none', columnNumber)
  .option('--header', 'the first row names the columns')
  .option('--no-header', 'the first row is played')
  .action(printWords)
