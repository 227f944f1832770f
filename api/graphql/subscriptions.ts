// Runs the subscriptions of WebSockets and server-sent events. Unlike graphql-js's `subscribe`, it
// executes and serialises an event once for all who asked alike, and waits for a slow reader.
import { hash } from 'node:crypto'
import type { FastifyBaseLogger } from 'fastify'
import {
  createSourceEventStream,
  execute,
  getVariableValues,
  OperationTypeNode,
  validate,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLSchema,
} from 'graphql'
import QuickLRU from 'quick-lru'
import { turnOf } from '../turns.js'
import { holdAnswer, isLarge } from './answers.js'
import { createContext, endContext, type CallerContext } from './context.js'
import { formatError, formatFailure, InvalidDocument, invalidRequest } from './errors.js'
import { reportOperation } from './reporting.js'
import { selectionsOf, type Checked, type Parameters, type RequestChecker } from './requests.js'

export interface Admitted extends ExecutionArgs {
  readonly contextValue: CallerContext
  readonly send: (json: Buffer) => void
  /** The same for all who asked alike, and who so share their results. */
  readonly key: string
  /** Hands back what it holds of its client's allowances. */
  readonly release: () => void
}

export interface Running {
  readonly ended: Promise<void>
  stop(): void
}

interface Execution {
  readonly event: unknown
  readonly result: Buffer | Promise<Buffer>
}

/** Calls the `subscribe` resolver. If that refuses, its error is the only event. */
async function eventsOf(args: ExecutionArgs): Promise<AsyncIterator<unknown> | Iterator<unknown>> {
  const source = await createSourceEventStream(args)
  return Symbol.asyncIterator in source
    ? source[Symbol.asyncIterator]()
    : (source.errors ?? []).values()
}

/** As bytes, or each watcher's socket would encode the text again. */
const toBytes = (result: object): Buffer => Buffer.from(JSON.stringify(result))

function serialise({ data, errors }: ExecutionResult, log: FastifyBaseLogger): Buffer {
  return toBytes({ data, errors: errors?.map((each) => formatError(each, log)) })
}

/** In tokens, which its memory goes by. Comments count, and so does every 100 characters. */
function sizeOf({ loc }: DocumentNode): number {
  let size = Math.floor((loc?.end ?? 0) / 100)
  for (let token = loc?.startToken.next; token; token = token.next) size++
  return size
}

export class Subscriptions {
  readonly #schema: GraphQLSchema
  readonly #check: RequestChecker
  readonly #valid = new WeakSet<DocumentNode>()
  readonly #inUse = new Map<DocumentNode, { users: number; release: () => void }>()
  /** An event's watchers are served one after another, so few results need keeping. */
  readonly #latest = new QuickLRU<string, Execution>({ maxSize: 16 })

  constructor(schema: GraphQLSchema, check: RequestChecker) {
    this.#schema = schema
    this.#check = check
  }

  /** Throws whatever refuses a subscription outright. What it gives must go on to `subscribe`. */
  admit(parameters: Parameters, context: CallerContext, send: Admitted['send']): Admitted {
    const { query, operationName, variables } = parameters
    const checked = this.#check(parameters)
    const { document, operation } = checked
    this.#validate(checked)
    const schema = this.#schema
    const values = getVariableValues(schema, operation.variableDefinitions ?? [], variables ?? {})
    if (values.errors) throw new InvalidDocument(values.errors)

    const key = hash('sha256', JSON.stringify([query, operationName, values.coerced]), 'base64')
    const release = this.#hold(document, context)
    reportOperation(context.request, checked)
    const variableValues = values.coerced
    return {
      schema,
      document,
      operationName,
      variableValues,
      contextValue: context,
      send,
      key,
      release,
    }
  }

  /** A refusal from here on is the last result. */
  subscribe(subscription: Admitted): Running {
    const { request, allowances, client } = subscription.contextValue
    const connection = request.raw.socket
    const source = eventsOf(subscription)
    let isStopped = false

    function sendLarge(json: Buffer): void {
      try {
        // The connection's next turn comes when its reader has caught up, or has gone.
        const release = holdAnswer(json, (bytes) => allowances.holdBytes(client, bytes))
        subscription.send(json)
        void turnOf(connection, release)
      } catch (error) {
        subscription.send(toBytes({ errors: formatFailure(error, request.log) }))
        stop()
      }
    }

    /** Gives back a result that has to read first, and so needs another turn. */
    const sendIfReady = (result: Execution['result']): Promise<Buffer> | undefined => {
      if (result instanceof Promise) return result
      if (isStopped) return
      if (isLarge(result)) sendLarge(result)
      else subscription.send(result)
    }
    const sendAll = async (): Promise<void> => {
      const events = await source
      for (let event = await events.next(); !event.done; event = await events.next()) {
        const value: unknown = event.value
        const late = await turnOf<Buffer | undefined>(connection, () =>
          isStopped ? undefined : sendIfReady(this.#executeOnce(value, subscription)),
        )
        if (late !== undefined) await turnOf(connection, () => sendIfReady(late))
      }
    }
    function stop(): void {
      isStopped = true
      // `ended` reports a failure.
      source.then((events) => events.return?.()).catch(() => undefined)
    }
    // Not released at its stop: an event that waits for a stalled reader is still in memory.
    return { ended: sendAll().finally(stop).finally(subscription.release), stop }
  }

  #validate({ document, operation: { operation, selectionSet } }: Checked): void {
    if (operation !== OperationTypeNode.SUBSCRIPTION) {
      throw invalidRequest(`Only subscriptions are served here. POST a ${operation} to /graphql.`)
    }
    const errors = this.#valid.has(document) ? [] : validate(this.#schema, document)
    if (errors.length > 0) throw new InvalidDocument(errors)
    this.#valid.add(document)
    if (selectionsOf(document, selectionSet).some(({ directives }) => directives?.length)) {
      throw invalidRequest('A subscription cannot have @skip or @include at its root.')
    }
  }

  /** A document counts against the client who brought it, until nobody uses it. */
  #hold(document: DocumentNode, { allowances, client }: CallerContext): () => void {
    const releaseSubscription = allowances.holdSubscription(client)
    try {
      const held = this.#inUse.get(document) ?? {
        users: 0,
        release: allowances.holdDocument(client, sizeOf(document)),
      }
      this.#inUse.set(document, held)
      held.users++
      return () => {
        releaseSubscription()
        if (--held.users === 0 && this.#inUse.delete(document)) held.release()
      }
    } catch (error) {
      releaseSubscription()
      throw error
    }
  }

  #executeOnce(event: unknown, subscription: Admitted): Execution['result'] {
    const latest = this.#latest.get(subscription.key)
    if (latest && latest.event === event) return latest.result

    const { services, allowances, client, request } = subscription.contextValue
    const contextValue = createContext(services, allowances, client)
    const finish = (executed: ExecutionResult): Buffer => {
      endContext(contextValue)
      return serialise(executed, request.log)
    }
    // graphql-js takes an error that is a field's value for one that the field threw.
    const executed = execute({ ...subscription, rootValue: event, contextValue })
    const result = executed instanceof Promise ? executed.then(finish) : finish(executed)
    this.#latest.set(subscription.key, { event, result })
    return result
  }
}
