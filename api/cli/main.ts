#!/usr/bin/env node
import { createRequire } from 'node:module'
import { Command } from 'commander'
import { Refusal } from '../rules/refusal.js'
import { OpenError } from '../store/database.js'
import { withoutPassword } from '../store/open.js'
import { backupCommand, restoreCommand } from './backup.js'
import { CommandError } from '../terminal/command-error.js'
import { copyCommand } from './copy.js'
import { recoverCommand, removeCommand } from './operator.js'
import { playCommand } from './play.js'
import { serveCommand } from './serve.js'
import { watchCommand } from './watch.js'
import { wordsCommand } from './words.js'

const { version } = createRequire(import.meta.url)('#package') as { version: string }

const oneLine = (message: string): string => message.trim().replace(/\p{Cc}+/gu, ' ')

const program = new Command('hangman')
  .description('Hangman with a GraphQL API, a web client and live updates')
  .version(version)
  .addCommand(serveCommand)
  .addCommand(playCommand)
  .addCommand(watchCommand)
  .addCommand(wordsCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(copyCommand)
  .addCommand(removeCommand)
  .addCommand(recoverCommand)

for (const command of [program, ...program.commands]) {
  // Commander quotes an option that it does not know, with its value.
  command.configureOutput({
    outputError: (message, write) => write(`${withoutPassword(oneLine(message))}\n`),
  })
}

// A reader such as `head` closes the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit(0)
})

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof CommandError || error instanceof Refusal || error instanceof OpenError))
    throw error
  console.error(`error: ${oneLine(error.message)}`)
  process.exitCode = 1
}
