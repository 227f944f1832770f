import { Command } from 'commander'
import { readServeOptions, SERVE_OPTIONS } from './serve-options.js'

export const serveCommand = new Command('serve')
  .description('serve the game, GraphiQL and the API')
  .action(async (_, command: Command) => {
    const options = readServeOptions(command)
    // Unless it finds this as it loads, graphql-js runs checks that slow every field down.
    process.env.NODE_ENV ??= 'production'
    // Loaded here, so that --help and the other commands need not wait for the server's code.
    const { runServer } = await import('./run-server.js')
    await runServer(options)
  })

for (const option of SERVE_OPTIONS) serveCommand.addOption(option)
