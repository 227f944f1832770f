import { Command } from 'commander'
import { databaseOption, publicUrlOption } from './options.js'
import type { OperatorOptions } from './run-operator.js'

export const removeCommand = new Command('remove')
  .description('remove a player, shared list, class or room, even from a running server')
  .argument('<link...>', "its link, id or code; a game's link removes the game's player")
  .addOption(databaseOption("the server's SQLite file or postgres:// address"))
  .option('--dry-run', 'only say what would be removed')
  // A code is shown with a space in it, and few will quote that.
  .action(async (words: string[], options: OperatorOptions) => {
    const { runRemove } = await import('./run-operator.js')
    await runRemove(words.join(' '), options)
  })

export const recoverCommand = new Command('recover')
  .description('print a sign-in link for the owner of a shared list or a class')
  .argument('<link...>', "its link, id or code, or a pupil's card")
  .addOption(databaseOption("the server's SQLite file or postgres:// address"))
  .addOption(publicUrlOption("the address that the link starts with; default: the given link's"))
  .action(async (words: string[], options: OperatorOptions) => {
    const { runRecover } = await import('./run-operator.js')
    await runRecover(words.join(' '), options)
  })
