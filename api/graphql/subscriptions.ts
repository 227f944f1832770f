// The one executor under both WebSocket protocols and server-sent events.
import assert from 'node:assert/strict'
import { hash } from 'node:crypto'
import type { FastifyBaseLogger } from 'fastify'
import {
  execute,
  getArgumentValues,
  getVariableValues,
  Kind,
  OperationTypeNode,
  type DocumentNode,
  type ExecutionResult,
  type FieldNode,
  type GraphQLSchema,
} from 'graphql'
import QuickLRU from 'quick-lru'
import type { Versioned } from '../live/feed.js'
import { Watch, type Target } from '../live/watch.js'
import type { Services } from '../play/services.js'
import { createContext, type CallerContext } from './context.js'
import { formatError, InvalidDocument, invalidRequest } from './errors.js'
import { checkArguments } from './input-limits.js'
import { reportOperation } from './reporting.js'
import { selectionsOf, type Checked, type Parameters, type RequestChecker } from './requests.js'
import { Subscription } from './resolvers/subscription.js'
import { turnOf } from './turns.js'

export interface CheckedSubscription extends Checked {
  readonly root: FieldNode
  /** Only those that the document declares. */
  readonly variables: Record<string, unknown>
  /** The same for all who asked alike, and who so share their results. */
  readonly key: string
}

export interface Results {
  /** Resolves after the last, or once stopped. */
  sendEach(send: (json: string) => void): Promise<void>
  stop(): void
}

type Event = Versioned | Error

interface Execution {
  readonly event: Event
  /** Serialised once, however many it goes to. */
  readonly result: string | Promise<string>
}

/** In tokens, which its memory goes by. Comments count, and so does every 100 characters. */
function sizeOf({ loc }: DocumentNode): number {
  let size = Math.floor((loc?.end ?? 0) / 100)
  for (let token = loc?.startToken.next; token; token = token.next) size++
  return size
}

export class SubscriptionExecutor {
  readonly schema: GraphQLSchema
  readonly #checker: RequestChecker
  readonly #services: Services
  readonly #log: FastifyBaseLogger
  /** An event's watchers are served one after another, so few results need keeping. */
  readonly #latest = new QuickLRU<string, Execution>({ maxSize: 16 })
  readonly #documents = new Map<DocumentNode, { users: number; release: () => void }>()

  constructor(
    schema: GraphQLSchema,
    checker: RequestChecker,
    services: Services,
    log: FastifyBaseLogger,
  ) {
    this.schema = schema
    this.#checker = checker
    this.#services = services
    this.#log = log
  }

  /** Throws whatever refuses a subscription outright. */
  check(parameters: Parameters): CheckedSubscription {
    const checked = this.#checker.check(parameters)
    const { operation, variableDefinitions = [] } = checked.operation
    if (operation !== OperationTypeNode.SUBSCRIPTION) {
      throw invalidRequest(`Only subscriptions are served here. POST a ${operation} to /graphql.`)
    }
    const selections = selectionsOf(checked.document, checked.operation.selectionSet)
    const root = selections.find((selection) => selection.kind === Kind.FIELD)
    if (!root || selections.some(({ directives }) => directives?.length)) {
      throw invalidRequest('A subscription cannot have @skip or @include at its root.')
    }
    const values = getVariableValues(this.schema, variableDefinitions, parameters.variables ?? {})
    if (values.errors) throw new InvalidDocument(values.errors)
    const asked = JSON.stringify([parameters.query, parameters.operationName, values.coerced])
    return { ...checked, root, variables: values.coerced, key: hash('sha256', asked, 'base64') }
  }

  /** Throws if there is no room for it. Any other refusal comes as the last result. */
  start(subscription: CheckedSubscription, context: CallerContext): Results {
    let release: (() => void) | undefined = this.#hold(subscription.document, context)
    reportOperation(context.request, subscription)
    const watch = new Watch(this.#services.feed, this.#findTarget(subscription, context))
    const connection = context.request.raw.socket

    const stop = (): void => {
      release?.()
      release = undefined
      void watch.return()
    }
    const sendEach: Results['sendEach'] = async (send) => {
      for await (const event of watch) {
        await turnOf(connection)
        if (!release) return
        let result = this.#executeOnce(event, subscription)
        if (result instanceof Promise) {
          // It had to read, and its turn is over.
          result = await result
          await turnOf(connection)
        }
        send(result)
      }
      stop()
    }
    return { sendEach, stop }
  }

  /** A document counts against the client who brought it, until nobody uses it. */
  #hold(document: DocumentNode, { allowances, client }: CallerContext): () => void {
    const releaseSubscription = allowances.holdSubscription(client)
    try {
      const held = this.#documents.get(document) ?? {
        users: 0,
        release: allowances.holdDocument(client, sizeOf(document)),
      }
      this.#documents.set(document, held)
      held.users++
      return () => {
        releaseSubscription()
        if (--held.users === 0 && this.#documents.delete(document)) held.release()
      }
    } catch (error) {
      releaseSubscription()
      throw error
    }
  }

  async #findTarget(
    { root, variables }: CheckedSubscription,
    context: CallerContext,
  ): Promise<Target<Versioned>> {
    const name = root.name.value as keyof typeof Subscription
    const field = this.schema.getSubscriptionType()?.getFields()[name]
    assert(field, 'The document has been validated')
    const args = getArgumentValues(field, root, variables)
    checkArguments(name, args)
    return Subscription[name](args as never, context)
  }

  #executeOnce(event: Event, subscription: CheckedSubscription): Execution['result'] {
    const latest = this.#latest.get(subscription.key)
    if (latest?.event === event) return latest.result

    const { document, operation, root, variables, key } = subscription
    const executed = execute({
      schema: this.schema,
      document,
      operationName: operation.name?.value,
      variableValues: variables,
      // graphql-js takes an error that is a field's value for one that the field threw.
      rootValue: { [root.name.value]: event },
      contextValue: createContext(this.#services),
    })
    const format = ({ data, errors }: ExecutionResult): string =>
      JSON.stringify({ data, errors: errors?.map((error) => formatError(error, this.#log)) })
    const result = executed instanceof Promise ? executed.then(format) : format(executed)
    this.#latest.set(key, { event, result })
    return result
  }
}
