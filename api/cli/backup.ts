import { existsSync } from 'node:fs'
import { Command } from 'commander'
import { cannot, checkAddress, isPostgresUrl } from '../store/open.js'
import { CommandError } from '../terminal/command-error.js'
import { databaseOption } from './options.js'

export const backupCommand = new Command('backup')
  .description('copy a SQLite database, even while it is being served')
  .argument('<file>', 'where to write the copy', checkAddress)
  .addOption(databaseOption('the SQLite file to copy'))
  .addHelpText('after', '\nTo go back to a copy, use "hangman restore": copying it back is unsafe.')
  .action(async (file: string, { database }: { database: string }) => {
    if ([file, database].some(isPostgresUrl))
      throw new CommandError('Back up PostgreSQL with pg_dump.')
    try {
      const { backUp } = await import('../store/sqlite/backup.js')
      await backUp(database, file)
    } catch (error) {
      cannot(`back up ${database}`, error)
    }
    console.log(`Copied ${database} to ${file}`)
  })

export const restoreCommand = new Command('restore')
  .description('replace a SQLite database with a backup, keeping the old one')
  .argument('<file>', 'the backup', checkAddress)
  .addOption(databaseOption('the SQLite file to replace'))
  .action(async (file: string, { database }: { database: string }, command: Command) => {
    if ([file, database].some(isPostgresUrl))
      throw new CommandError('Restore PostgreSQL with pg_restore.')
    // The default is in the data folder of whoever runs this, which may not be the server's.
    if (command.getOptionValueSource('database') === 'default' && !existsSync(database)) {
      throw new CommandError(
        `There is no database at ${database}, the default. Give the server's --database, even if it is that one.`,
      )
    }
    let kept: string | null
    try {
      const { restore } = await import('../store/sqlite/backup.js')
      kept = await restore(file, database)
    } catch (error) {
      cannot(`restore ${file}`, error)
    }
    console.log(`Restored ${database} from ${file}`)
    if (kept !== null) console.log(`The database that it replaced is now ${kept}`)
  })
