import type { TypedDocumentNode } from '@graphql-typed-document-node/core'
import { print, type FormattedExecutionResult, type GraphQLFormattedError } from 'graphql'
import { CommandError } from '../command-error.js'

const TIMEOUT_MS = 15_000

export interface Server {
  readonly url: string
  readonly token?: string
}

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

function unreachable(url: string, error: Error): CommandError {
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException
  const cause = code === 'ECONNREFUSED' ? 'connection refused' : message
  return new CommandError(`Cannot reach ${url}: ${cause}. Is the server running? Check --url.`)
}

async function post(
  { url, token }: Server,
  request: object,
): Promise<{ status: number; body: string }> {
  try {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token !== undefined && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(request),
      // Followed to another origin, a request loses its token and would make a new player.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    return { status: response.status, body: await response.text() }
  } catch (error) {
    throw unreachable(url, error as Error)
  }
}

function parseReply<Data>(body: string): FormattedExecutionResult<Data> | null {
  try {
    return JSON.parse(body, asText) as FormattedExecutionResult<Data> | null
  } catch {
    return null
  }
}

/** Runs a query or a mutation. Whatever goes wrong is a `CommandError`. */
export async function ask<Data, Variables>(
  server: Server,
  operation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const { status, body } = await post(server, { query: print(operation), variables })
  const { data, errors } = parseReply<Data>(body) ?? {}
  if (errors?.[0]?.extensions) throw new ServerRefusal(errors[0])
  if (data) return data
  throw new CommandError(
    `${server.url} does not answer as a Hangman server (HTTP ${status}). Check --url.`,
  )
}
