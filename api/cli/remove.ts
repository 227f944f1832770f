import { Command } from 'commander'
import { databaseOption } from './options.js'
import type { RemoveOptions } from './run-remove.js'

export const removeCommand = new Command('remove')
  .description('remove a player, shared list, class or room, even from a running server')
  .argument('<link...>', "its link, id or code; a game's link removes the game's player")
  .addOption(databaseOption("the server's SQLite file or postgres:// address"))
  .option('--dry-run', 'only say what would be removed')
  // A code is shown with a space in it, and few will quote that.
  .action(async (words: string[], options: RemoveOptions) => {
    const { runRemove } = await import('./run-remove.js')
    await runRemove(words.join(' '), options)
  })
