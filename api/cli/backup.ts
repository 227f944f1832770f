import { Command } from 'commander'
import { isPostgresUrl, rootCause } from '../store/open.js'
import { backUp } from '../store/sqlite/backup.js'
import { CommandError } from '../terminal/command-error.js'
import { databaseOption } from './options.js'

export const backupCommand = new Command('backup')
  .description('copy a SQLite database, even while it is being served')
  .argument('<file>', 'where to write the copy')
  .addOption(databaseOption('the SQLite file to copy'))
  .action(async (file: string, { database }: { database: string }) => {
    if (isPostgresUrl(database)) throw new CommandError('Back up PostgreSQL with pg_dump.')
    try {
      await backUp(database, file)
    } catch (error) {
      throw new CommandError(`Cannot back up ${database}: ${rootCause(error)}.`)
    }
    console.log(`Copied ${database} to ${file}`)
  })
