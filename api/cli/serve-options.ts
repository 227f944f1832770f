import { delimiter } from 'node:path'
import { Option, type Command } from 'commander'
import { LIMITS } from '../rules/limits.js'
import { CommandError } from '../terminal/command-error.js'
import { databaseOption, publicUrlOption, wholeNumber } from './options.js'

export interface ServeOptions {
  readonly port: number
  readonly host: string
  readonly publicUrl?: string
  readonly database: string
  readonly words: readonly string[]
  readonly attempts: number
  readonly rateLimit: number
  readonly publicFeed: boolean
  readonly trustProxy: boolean
  readonly logLevel: string
  readonly metricsPort?: number
  readonly metricsHost: string
}

export const SERVE_OPTIONS = [
  new Option('--port <n>', 'the port to listen on; 0 for any free one')
    .env('PORT')
    .argParser(wholeNumber(0, 65535))
    .default(3000),
  new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices connect')
    .env('HANGMAN_HOST')
    .default('127.0.0.1'),
  publicUrlOption('the address to use in links and QR codes'),
  databaseOption('a SQLite file, or a postgres:// address'),
  new Option(
    '--words <[lang=]file>',
    'a word list; repeat for more, the first is the default (env: HANGMAN_WORDS, separated like PATH)',
  ).argParser((source, earlier?: string[]) => [...(earlier ?? []), source]),
  new Option('--attempts <n>', 'the attempts that a game gets by default')
    .env('HANGMAN_ATTEMPTS')
    .argParser(wholeNumber(1, LIMITS.attempts))
    .default(10),
  new Option('--rate-limit <n>', 'requests a minute from one client; 0 turns every rate limit off')
    .env('HANGMAN_RATE_LIMIT')
    .argParser(wholeNumber(0, 1_000_000_000))
    .default(6000),
  new Option('--public-feed', 'let anyone watch all ordinary games (env: HANGMAN_PUBLIC_FEED)'),
  new Option('--trust-proxy', "believe one proxy's X-Forwarded headers (env: HANGMAN_TRUST_PROXY)"),
  new Option('--log-level <level>', 'how much to log on standard error')
    .env('HANGMAN_LOG_LEVEL')
    .choices(['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'])
    .default('warn'),
  new Option('--metrics-port <n>', 'serve Prometheus metrics on this port; 0 for any free one')
    .env('HANGMAN_METRICS_PORT')
    .argParser(wholeNumber(0, 65535)),
  new Option('--metrics-host <address>', 'the address that the metrics are served on')
    .env('HANGMAN_METRICS_HOST')
    .default('127.0.0.1'),
]

/** Commander would take a variable's mere presence for "on", even if it said "false". */
function switchFrom(variable: string): boolean {
  const value = process.env[variable] ?? ''
  if (/^(1|true|yes|on)$/i.test(value)) return true
  if (/^(0|false|no|off|)$/i.test(value)) return false
  throw new CommandError(`${variable} must be true or false, not "${value}".`)
}

export function readServeOptions(command: Command): ServeOptions {
  type ByHand = 'words' | 'publicFeed' | 'trustProxy'
  const given = command.opts<Omit<ServeOptions, ByHand> & Partial<Pick<ServeOptions, ByHand>>>()
  // Node would take an empty address to mean every address.
  if (given.host === '' || given.metricsHost === '') {
    const which = given.host === '' ? 'host' : 'metrics host'
    throw new CommandError(`The ${which} is empty. Give one, such as 127.0.0.1.`)
  }
  return {
    ...given,
    words: given.words ?? process.env.HANGMAN_WORDS?.split(delimiter).filter(Boolean) ?? [],
    publicFeed: given.publicFeed ?? switchFrom('HANGMAN_PUBLIC_FEED'),
    trustProxy: given.trustProxy ?? switchFrom('HANGMAN_TRUST_PROXY'),
  }
}
