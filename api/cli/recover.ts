import { Command } from 'commander'
import { databaseOption, publicUrlOption } from './options.js'
import type { RecoverOptions } from './run-recover.js'

export const recoverCommand = new Command('recover')
  .description('print a sign-in link for the owner of a shared list or a class')
  .argument('<link...>', "its link, id or code, or a pupil's card")
  .addOption(databaseOption("the server's SQLite file or postgres:// address"))
  .addOption(publicUrlOption("the address that the link starts with; default: the given link's"))
  .action(async (words: string[], options: RecoverOptions) => {
    const { runRecover } = await import('./run-recover.js')
    await runRecover(words.join(' '), options)
  })
