// The one executor under both WebSocket protocols and server-sent events.
import assert from 'node:assert/strict'
import type { FastifyBaseLogger } from 'fastify'
import {
  execute,
  getArgumentValues,
  getVariableValues,
  Kind,
  OperationTypeNode,
  type FieldNode,
  type FormattedExecutionResult,
  type GraphQLSchema,
} from 'graphql'
import type { Versioned } from '../live/feed.js'
import { Watch, type Target } from '../live/watch.js'
import type { Services } from '../play/services.js'
import { createContext, type CallerContext } from './context.js'
import { formatError, InvalidDocument, invalidRequest } from './errors.js'
import { rootSelections, type Checked, type Parameters, type RequestChecker } from './requests.js'
import { Subscription } from './resolvers/subscription.js'

export interface CheckedSubscription extends Checked {
  readonly root: FieldNode
  /** Only those that the document declares. */
  readonly variables: Record<string, unknown>
}

/** Unlike a generator, it can be ended while it waits for the next. */
export interface Results extends AsyncIterableIterator<FormattedExecutionResult> {
  return(): Promise<IteratorResult<FormattedExecutionResult>>
}

type Event = Versioned | Error

export class SubscriptionExecutor {
  readonly schema: GraphQLSchema
  readonly #checker: RequestChecker
  readonly #services: Services
  readonly #log: FastifyBaseLogger
  /** Of this turn of the event loop, in which every prompt watcher is served. */
  readonly #results = new Map<Event, Map<object, Map<string, Promise<FormattedExecutionResult>>>>()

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
    const selections = rootSelections(checked)
    const root = selections.find((selection) => selection.kind === Kind.FIELD)
    if (!root || selections.some(({ directives }) => directives?.length)) {
      throw invalidRequest('A subscription cannot have @skip or @include at its root.')
    }
    const values = getVariableValues(this.schema, variableDefinitions, parameters.variables ?? {})
    if (values.errors) throw new InvalidDocument(values.errors)
    return { ...checked, root, variables: values.coerced }
  }

  /** It neither waits nor throws. A refusal comes as the last result. */
  start(subscription: CheckedSubscription, context: CallerContext): Results {
    const watch = new Watch(this.#services.feed, this.#findTarget(subscription, context))
    const variablesKey = JSON.stringify(subscription.variables)
    const results: Results = {
      next: async () => {
        const step = await watch.next()
        if (step.done) return step
        return { value: await this.#executeOnce(step.value, subscription, variablesKey) }
      },
      return: () => watch.return(),
      [Symbol.asyncIterator]: () => results,
    }
    return results
  }

  async #findTarget(
    { root, variables }: CheckedSubscription,
    context: CallerContext,
  ): Promise<Target<Versioned>> {
    const name = root.name.value as keyof typeof Subscription
    const field = this.schema.getSubscriptionType()?.getFields()[name]
    assert(field, 'The document has been validated')
    return Subscription[name](getArgumentValues(field, root, variables) as never, context)
  }

  /** Those who sent the same document and variables share a result. */
  #executeOnce(
    event: Event,
    subscription: CheckedSubscription,
    variablesKey: string,
  ): Promise<FormattedExecutionResult> {
    if (this.#results.size === 0) setImmediate(() => this.#results.clear())
    const ofEvent = getOrInsert(this.#results, event, () => new Map())
    const ofOperation = getOrInsert(ofEvent, subscription.operation, () => new Map())
    return getOrInsert(ofOperation, variablesKey, () => this.#execute(event, subscription))
  }

  async #execute(
    event: Event,
    { document, operation, root, variables }: CheckedSubscription,
  ): Promise<FormattedExecutionResult> {
    const { data, errors } = await execute({
      schema: this.schema,
      document,
      operationName: operation.name?.value,
      variableValues: variables,
      // graphql-js takes an error that is a field's value for one that the field threw.
      rootValue: { [root.name.value]: event },
      contextValue: createContext(this.#services),
    })
    return errors
      ? { data, errors: errors.map((error) => formatError(error, this.#log)) }
      : { data }
  }
}

function getOrInsert<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const found = map.get(key)
  if (found !== undefined) return found
  const made = make()
  map.set(key, made)
  return made
}
