// Names each operation in the log and to the metrics. Its variables may hold secrets, and stay out.
import type { FastifyRequest } from 'fastify'
import { Kind, type GraphQLFormattedError } from 'graphql'
import { signals } from '../signals.js'
import { selectionsOf, type Checked } from './requests.js'

const LEVELS_WITH_OPERATIONS = new Set(['info', 'debug', 'trace'])

interface Outcome {
  readonly errors?: readonly GraphQLFormattedError[]
  readonly ms?: number
}

function transportOf({ ws, routeOptions }: FastifyRequest): 'http' | 'websocket' | 'sse' {
  if (routeOptions.url === '/graphql/stream') return 'sse'
  return ws ? 'websocket' : 'http'
}

function fieldsOf({ document, operation }: Checked): string[] {
  const fields = selectionsOf(document, operation.selectionSet).flatMap((selection) =>
    selection.kind === Kind.FIELD ? [selection.name.value] : [],
  )
  return [...new Set(fields)]
}

/** `checked` is null for a request that was refused before its operation was known. */
export function reportOperation(
  request: FastifyRequest,
  checked: Checked | null,
  { errors, ms }: Outcome = {},
): void {
  const isLogged = LEVELS_WITH_OPERATIONS.has(request.log.level)
  if (!isLogged && signals.listenerCount('operation') === 0) return

  const transport = transportOf(request)
  const type = checked?.operation.operation
  const fields = checked ? fieldsOf(checked) : undefined
  const codes = errors && [...new Set(errors.map(({ extensions }) => extensions?.code))]
  const operation = checked?.operation.name?.value
  request.log.info({ transport, type, operation, fields, errors: codes, ms }, 'Operation')
  signals.emit('operation', {
    transport,
    type: type ?? 'refused',
    field: fields?.[0] ?? '',
    seconds: ms === undefined ? undefined : ms / 1000,
  })
}
