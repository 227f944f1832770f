// Mercurius runs a subscription's whole document for each watcher. Nothing under Game depends on
// who is looking, so it is left the root field, and the rest is run once for all who asked alike.
import type { FastifyInstance } from 'fastify'
import { execute, Kind, visit, type DocumentNode, type ExecutionResult } from 'graphql'
import type { GameView } from '../rules/view.js'
import type { Context } from './context.js'
import type { RequestChecker } from './requests.js'

type Result = ExecutionResult | Promise<ExecutionResult>

interface SocketContext extends Context {
  result?: Result
}

function withRootFieldOnly(document: DocumentNode): DocumentNode {
  const selectionSet = { kind: Kind.SELECTION_SET, selections: [] }
  return visit(document, { Field: (field) => ({ ...field, selectionSet }) })
}

const results = new Map<GameView, Map<string, Result>>()

/** Results are kept for one turn of the event loop, in which every prompt watcher is served. */
function runOnce(game: GameView, request: string, run: () => Result): Result {
  if (results.size === 0) setImmediate(() => results.clear())
  const ofGame = results.get(game) ?? new Map<string, Result>()
  const result = ofGame.get(request) ?? run()
  results.set(game, ofGame.set(request, result))
  return result
}

export function shareEvents({ graphql }: FastifyInstance, checker: RequestChecker): void {
  graphql.addHook<SocketContext>('preSubscriptionExecution', (schema, own, context) => {
    const source = own.loc?.source.body ?? ''
    const document = checker.documentOf(source)
    // Mercurius goes on with this object, so it is changed in place.
    Object.assign(own, withRootFieldOnly(document))

    const contextValue = { ...context }
    let request: string | undefined
    context.onEvent = (rootValue, { operation, variableValues }) => {
      const operationName = operation.name?.value
      request ??= JSON.stringify([source, operationName, variableValues])
      context.result = runOnce(rootValue, request, () =>
        execute({ schema, document, operationName, variableValues, rootValue, contextValue }),
      )
    }
    return Promise.resolve()
  })

  graphql.addHook<object, SocketContext>('onSubscriptionResolution', async (execution, context) => {
    if (!execution.errors) Object.assign(execution, await context.result)
  })
}
