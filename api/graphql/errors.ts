import type { FastifyBaseLogger } from 'fastify'
import { GraphQLError, type GraphQLFormattedError } from 'graphql'
import { Refusal, type RefusalCode } from '../rules/refusal.js'

/** A request that does not parse or validate, with graphql-js's own account of why. */
export class InvalidDocument extends Error {
  readonly errors: readonly GraphQLError[]

  constructor(errors: readonly GraphQLError[]) {
    super('Invalid document')
    this.errors = errors
  }
}

export const invalidRequest = (message: string): Refusal => new Refusal('INVALID_REQUEST', message)

type Code = RefusalCode | 'INTERNAL'

// graphql-js quotes a bad value in full, however large.
const MESSAGE_LENGTH = 1000

function shorten(message: string): string {
  const half = MESSAGE_LENGTH / 2
  if (message.length <= MESSAGE_LENGTH) return message
  return `${message.slice(0, half)} … ${message.slice(-half)}`
}

function disclose(cause: unknown, log: FastifyBaseLogger): [Code, string] {
  if (cause instanceof Refusal) {
    if (cause.code === 'UNAVAILABLE') log.warn({ err: cause.cause }, 'The database is unavailable')
    return [cause.code, cause.message]
  }
  log.error({ err: cause }, 'Unexpected error')
  return ['INTERNAL', 'Something went wrong on the server.']
}

/** For an error that execution reports. Only a refusal's words reach the client. */
export function formatError(error: GraphQLError, log: FastifyBaseLogger): GraphQLFormattedError {
  const { locations, path, originalError } = error
  // A variable that is null where an argument may not be is noticed only at its field.
  const isClientMistake = path === undefined || error.message.startsWith('Argument "')
  const [code, message] = isClientMistake
    ? ['INVALID_REQUEST', error.message]
    : disclose(originalError ?? error, log)
  return { message: shorten(message), locations, path, extensions: { code } }
}

/** For whatever is thrown before execution. */
export function formatFailure(thrown: unknown, log: FastifyBaseLogger): GraphQLFormattedError[] {
  if (thrown instanceof InvalidDocument) return thrown.errors.map((each) => formatError(each, log))
  if (thrown instanceof GraphQLError) return [formatError(thrown, log)]
  const [code, message] = disclose(thrown, log)
  return [{ message: shorten(message), extensions: { code } }]
}
