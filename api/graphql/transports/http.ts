// What Mercurius lacks to follow the GraphQL over HTTP specification.
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { GraphQLError, OperationTypeNode, type FormattedExecutionResult } from 'graphql'
import { Refusal } from '../../rules/refusal.js'
import type { CallerContext } from '../context.js'
import { formatFailure, InvalidDocument, invalidRequest } from '../errors.js'
import { TRANSPORT_LIMITS } from '../limits.js'
import { reportOperation } from '../reporting.js'
import { countRootFields, readParameters, type Checked, type Parameters } from '../requests.js'
import type { RequestChecker } from '../requests.js'

declare module 'fastify' {
  interface FastifyRequest {
    /** Its operation, once that is known. */
    checked: Checked | null
  }
}

const GRAPHQL_RESPONSE = 'application/graphql-response+json'

/** A request that is wrong as HTTP, whatever its document says. */
class HttpRefusal extends Refusal {
  readonly status: number

  constructor(status: number, { reason, message, values }: Refusal) {
    super(reason, message, values)
    this.status = status
  }
}

const acceptsGraphqlResponse = (request: FastifyRequest): boolean =>
  request.headers.accept?.includes(GRAPHQL_RESPONSE) ?? false

/** Clients of plain JSON cannot tell our 400 from a proxy's, so they get a 200. */
export const statusWithoutData = (request: FastifyRequest): number =>
  acceptsGraphqlResponse(request) ? 400 : 200

function setHeaders(request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const type = acceptsGraphqlResponse(request) ? GRAPHQL_RESPONSE : 'application/json'
  return reply.header('content-type', `${type}; charset=utf-8`).header('cache-control', 'no-store')
}

function fromQueryString(query: Record<string, unknown>): unknown {
  const parsed = (name: string): unknown => {
    // Some clients send an empty value for none. Mercurius reads this same object, and would fail.
    if (query[name] === '') query[name] = undefined
    const value = query[name]
    if (Array.isArray(value)) throw invalidRequest(`Give "${name}" only once.`)
    try {
      return typeof value === 'string' ? JSON.parse(value) : null
    } catch {
      throw invalidRequest(`"${name}" must be JSON.`)
    }
  }
  return { ...query, variables: parsed('variables'), extensions: parsed('extensions') }
}

export function parametersOf({ method, query, body }: FastifyRequest): Parameters {
  try {
    return readParameters(
      method === 'GET' ? fromQueryString(query as Record<string, unknown>) : body,
    )
  } catch (error) {
    throw error instanceof Refusal ? new HttpRefusal(400, error) : error
  }
}

/** A `preValidation` hook. Mercurius then validates the document. */
export function checkHttpRequest(check: RequestChecker) {
  return (request: FastifyRequest, reply: FastifyReply, done: () => void): void => {
    if (request.ws) {
      done()
      return
    }
    setHeaders(request, reply)
    request.checked = check(parametersOf(request))
    const type = request.checked.operation.operation
    if (type === OperationTypeNode.SUBSCRIPTION) {
      throw invalidRequest('Subscribe over a WebSocket at /graphql, or at /graphql/stream.')
    }
    if (type === OperationTypeNode.MUTATION && request.method !== 'POST') {
      reply.header('allow', 'POST')
      throw new HttpRefusal(405, invalidRequest('Send a mutation with POST.'))
    }
    done()
  }
}

/** Each field of a mutation counts as a request. The request itself has paid for the first. */
export async function countMutations({
  request,
  allowances,
  client,
}: CallerContext): Promise<void> {
  if (request.checked?.operation.operation !== OperationTypeNode.MUTATION) return
  const furtherFields = countRootFields(request.checked) - 1
  if (furtherFields > 0) await allowances.countRequests(client, furtherFields)
}

/** A `preSerialization` hook, which sees results and failures alike. */
export function reportAnswer(
  request: FastifyRequest,
  reply: FastifyReply,
  answer: unknown,
  done: () => void,
): void {
  const { errors } = answer as FormattedExecutionResult
  reportOperation(request, request.checked, { errors, ms: reply.elapsedTime })
  done()
}

/** Puts what Fastify and Mercurius throw into our terms. */
export function translate(error: FastifyError): Error {
  if (error.code === 'MER_ERR_GQL_VALIDATION' && 'errors' in error) {
    return new InvalidDocument(error.errors as GraphQLError[])
  }
  const status = error.statusCode ?? 500
  if (status === 413) {
    const message = `The body is over the limit of ${TRANSPORT_LIMITS.bodyBytes} bytes. Send less.`
    return new HttpRefusal(
      status,
      new Refusal('BODY_TOO_LARGE', message, { limit: TRANSPORT_LIMITS.bodyBytes }),
    )
  }
  const message = `${error.message}. Send JSON, with "Content-Type: application/json".`
  return status < 500 ? new HttpRefusal(status, invalidRequest(message)) : error
}

const isOverRate = (failure: Error): failure is Refusal =>
  failure instanceof Refusal && failure.code === 'RATE_LIMITED'

function statusOf(failure: Error, request: FastifyRequest): number {
  if (failure instanceof HttpRefusal) return failure.status
  if (isOverRate(failure)) return 429
  const isForeseen = [Refusal, InvalidDocument, GraphQLError].some(
    (kind) => failure instanceof kind,
  )
  return isForeseen ? statusWithoutData(request) : 500
}

export function sendFailure(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // Its document may be invalid, and made-up names must not become labels of the metrics.
  request.checked = null
  const failure = translate(error)
  if (isOverRate(failure)) reply.header('retry-after', failure.values.seconds)
  setHeaders(request, reply)
    .code(statusOf(failure, request))
    .send({ errors: formatFailure(failure, request.log) })
}
