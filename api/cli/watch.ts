import { Command } from 'commander'
import { plainOption, urlOption } from './options.js'
import type { WatchOptions } from '../terminal/watch/run.js'

export const watchCommand = new Command('watch')
  .description('follow a game, a player or a room live')
  .argument('<id|link>', 'the id of a game, a player or a room, or its link from the web client')
  .addOption(urlOption())
  .option('--json', 'print each state as one line of JSON')
  .option('--reveal', "show today's daily word, which is otherwise hidden (--json always shows it)")
  .addOption(plainOption().conflicts('json'))
  .action(async (target: string, options: WatchOptions, command: Command) => {
    const { runWatch } = await import('../terminal/watch/run.js')
    await runWatch(target, options, command.getOptionValueSource('url') === 'cli')
  })
