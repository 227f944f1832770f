import { Command, InvalidArgumentError, Option } from 'commander'
import { LIMITS } from '../rules/limits.js'
import { plainOption, urlOption, wholeNumber } from './options.js'
import type { PlayOptions } from '../terminal/play/run.js'

function token(text: string): string {
  if (/^[\w-]+$/.test(text.trim())) return text.trim()
  throw new InvalidArgumentError('Copy a token from Settings in the web client.')
}

export const playCommand = new Command('play')
  .description('play in this terminal, or with one guess a line from a pipe')
  .addOption(urlOption())
  .option('--token <token>', 'be this player from now on; see Settings in the web client', token)
  .option('--list <id>', 'an installed or a shared word list')
  .option('--category <name>', "one of the list's categories")
  .addOption(
    new Option('--difficulty <level>', 'how hard the word is').choices(['easy', 'medium', 'hard']),
  )
  .option('--attempts <n>', 'how many misses lose the game', wholeNumber(1, LIMITS.attempts))
  .option('--evil', 'the word keeps changing to dodge your guesses')
  .addOption(
    new Option(
      '--daily',
      "today's word, the same for everyone; --list picks another language",
    ).conflicts(['category', 'difficulty', 'attempts', 'evil']),
  )
  .addOption(
    new Option('--climb', 'the Climb: one run of words on one pool of attempts').conflicts([
      'category',
      'difficulty',
      'attempts',
      'evil',
      'daily',
    ]),
  )
  .addOption(plainOption())
  .action(async (options: PlayOptions) => {
    const { runPlay } = await import('../terminal/play/run.js')
    await runPlay(options)
  })
