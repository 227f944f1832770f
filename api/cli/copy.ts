import { Command } from 'commander'
import { copyDatabase, type Progress } from '../store/copy/copy.js'
import { checkAddress, isPostgresUrl, withoutPassword } from '../store/open.js'
import { CommandError } from '../terminal/command-error.js'

// Where a line cannot be redrawn.
const ROWS_FOR_A_LINE = 50_000

const count = (rows: number): string => rows.toLocaleString('en')

function clearLine(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
}

function show({ stage, table, rows, total }: Progress): void {
  clearLine()
  const line = `${table}: ${stage}, ${count(rows)} of ${count(total)}`
  if (stage === 'done') console.error(`${table}: ${count(total)} copied and checked`)
  else if (process.stderr.isTTY) process.stderr.write(line)
  else if (rows % ROWS_FOR_A_LINE === 0) console.error(line)
}

function checkEnds(from: string, to: string): void {
  const files = [from, to].filter((address) => !isPostgresUrl(address))
  if (files.length === 0) throw new CommandError('Copy PostgreSQL to PostgreSQL with pg_dump.')
  if (files.length === 2) {
    throw new CommandError(
      'Give one SQLite file and one postgres:// address. To copy a file to a file, use "hangman backup".',
    )
  }
}

export const copyCommand = new Command('copy')
  .description('copy everything from a SQLite file to an empty PostgreSQL database, or back')
  .argument(
    '<from>',
    'a SQLite file or a postgres:// address; stop its servers first',
    checkAddress,
  )
  .argument('<to>', 'an empty database of the other kind', checkAddress)
  .action(async (from: string, to: string) => {
    checkEnds(from, to)
    await copyDatabase(from, to, show).finally(clearLine)
    console.log(`Copied ${withoutPassword(from)} to ${withoutPassword(to)}`)
    console.log('Give that to the server as its --database. The original is unchanged.')
  })
