import { Option } from 'commander'
import { origin } from '../options.js'

export function urlOption(): Option {
  return new Option('--url <url>', "the server's address")
    .env('HANGMAN_URL')
    .argParser(origin)
    .default('http://127.0.0.1:3000')
}

export function plainOption(): Option {
  return new Option('--plain', 'a line for each move and no redrawing, for screen readers')
}

export function canRedraw(): boolean {
  return process.stdout.isTTY && process.env.TERM !== 'dumb'
}
