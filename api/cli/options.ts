import { join } from 'node:path'
import { InvalidArgumentError, Option } from 'commander'
import envPaths from 'env-paths'
import { checkAddress } from '../store/open.js'

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }
}

/** Pages and links sit at the top of a host, so an address with a path could not work. */
export function origin(text: string): string {
  const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  if (url?.href === `${url?.origin ?? ''}/`) return url.origin
  throw new InvalidArgumentError('Give an address with no path, such as https://hangman.example.')
}

export function databaseOption(description: string): Option {
  const file = join(envPaths('hangman', { suffix: '' }).data, 'hangman.db')
  return new Option('--database <file|url>', description)
    .env('HANGMAN_DATABASE')
    .argParser(checkAddress)
    .default(file)
}

export function publicUrlOption(description: string): Option {
  return new Option('--public-url <url>', description).env('HANGMAN_PUBLIC_URL').argParser(origin)
}

export function urlOption(): Option {
  return new Option('--url <url>', "the server's address")
    .env('HANGMAN_URL')
    .argParser(origin)
    .default('http://127.0.0.1:3000')
}

export function plainOption(): Option {
  return new Option('--plain', 'a line for each move and no redrawing, for screen readers')
}
