import { Command } from 'commander'
import { plainOption, urlOption } from './options.js'
import type { WatchOptions } from '../terminal/watch/run.js'

export const watchCommand = new Command('watch')
  .description('follow a game or a player live')
  .argument('<id|link>', "a game's id, a player's id, or a watch link from the web client")
  .addOption(urlOption())
  .option('--json', 'print each state of the game as one line of JSON')
  .addOption(plainOption().conflicts('json'))
  .action(async (target: string, options: WatchOptions, command: Command) => {
    const { runWatch } = await import('../terminal/watch/run.js')
    await runWatch(target, options, command.getOptionValueSource('url') === 'cli')
  })
