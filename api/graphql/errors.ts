import type { FastifyBaseLogger } from 'fastify'
import { GraphQLError, type GraphQLFormattedError } from 'graphql'
import { Refusal } from '../rules/refusal.js'
import { signals } from '../signals.js'

/** A request that does not parse or validate, with graphql-js's own account of why. */
export class InvalidDocument extends AggregateError {
  declare readonly errors: GraphQLError[]
}

export const invalidRequest = (message: string): Refusal =>
  new Refusal('MALFORMED_REQUEST', message)

// graphql-js quotes a bad value in full, however large.
const MESSAGE_LENGTH = 1000

function shorten(message: string): string {
  const half = MESSAGE_LENGTH / 2
  if (message.length <= MESSAGE_LENGTH) return message
  return `${message.slice(0, half)} … ${message.slice(-half)}`
}

function disclose(cause: unknown, log: FastifyBaseLogger): Refusal {
  if (cause instanceof Refusal) {
    if (cause.code === 'UNAVAILABLE') log.warn({ err: cause.cause }, 'The database is unavailable')
    return cause
  }
  log.error({ err: cause }, 'Unexpected error')
  return new Refusal('UNEXPECTED_ERROR', 'Something went wrong on the server.')
}

function formatRefusal({ message, code, reason, values }: Refusal): GraphQLFormattedError {
  signals.emit('refusal', code)
  return { message: shorten(message), extensions: { code, reason, values } }
}

/** For an error that execution reports. Only a refusal's words reach the client. */
export function formatError(error: GraphQLError, log: FastifyBaseLogger): GraphQLFormattedError {
  const { locations, path, originalError } = error
  // A variable that is null where an argument may not be is noticed only at its field.
  const isClientMistake = path === undefined || error.message.startsWith('Argument "')
  const refusal = isClientMistake
    ? new Refusal('INVALID_DOCUMENT', error.message)
    : disclose(originalError ?? error, log)
  return { ...formatRefusal(refusal), locations, path }
}

/** For whatever is thrown before execution. */
export function formatFailure(thrown: unknown, log: FastifyBaseLogger): GraphQLFormattedError[] {
  if (thrown instanceof InvalidDocument) return thrown.errors.map((each) => formatError(each, log))
  if (thrown instanceof GraphQLError) return [formatError(thrown, log)]
  return [formatRefusal(disclose(thrown, log))]
}
