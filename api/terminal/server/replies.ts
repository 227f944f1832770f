import type { GraphQLFormattedError } from 'graphql'
import { CommandError } from '../command-error.js'

// Control characters, which start escape sequences, and marks that reorder or break a line.
const NOT_TEXT = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu

/** A JSON reviver. Every reply passes through it, so that no server can command the terminal. */
export function asText(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(NOT_TEXT, ' ') : value
}

/** The server's "no", with its code. */
export class ServerRefusal extends CommandError {
  readonly code: unknown

  constructor({ message, extensions }: GraphQLFormattedError) {
    super(message)
    this.code = extensions?.code
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is ServerRefusal {
  return error instanceof ServerRefusal && codes.some((code) => code === error.code)
}
