import fastifyCors from '@fastify/cors'
import type { FastifyInstance } from 'fastify'
import type { ExecutionResult, GraphQLError } from 'graphql'
import mercurius, { type IResolvers, type MercuriusContext } from 'mercurius'
import type { Services } from '../play/services.js'
import { readInstallationId } from '../store/installation.js'
import { createAllowances } from './allowances.js'
import { boundAnswers } from './answers.js'
import { isSafeToCompile, USES_BEFORE_COMPILING } from './compiling.js'
import { contextMaker, endContext, type CallerContext } from './context.js'
import { formatError } from './errors.js'
import { TRANSPORT_LIMITS } from './limits.js'
import { CACHED_DOCUMENTS, requestChecker } from './requests.js'
import { guardResolvers } from './resolvers/guard.js'
import { resolvers } from './resolvers/index.js'
import { loadSchema } from './schema.js'
import { clientOf, createSite } from './session.js'
import { Subscriptions } from './subscriptions.js'
import { serveEventStream } from './transports/event-stream.js'
import {
  checkHttpRequest,
  countMutations,
  reportAnswer,
  sendFailure,
  statusWithoutData,
} from './transports/http.js'
import { serveSockets } from './transports/websocket.js'

function formatResult(
  { data, errors }: ExecutionResult & { errors: readonly GraphQLError[] },
  context: MercuriusContext,
): { statusCode: number; response: ExecutionResult } {
  const { request } = context as unknown as CallerContext
  const formatted = errors.map((error) => formatError(error, request.log))
  return {
    statusCode: data === undefined ? statusWithoutData(request) : 200,
    // Mercurius's type asks for error objects, but it only serialises them.
    response: { data, errors: formatted as unknown as GraphQLError[] },
  }
}

export async function serveGraphql(app: FastifyInstance, services: Services): Promise<void> {
  const schema = await loadSchema()
  const check = requestChecker(schema)
  const allowances = createAllowances(services.rateLimit)
  const site = createSite(services, await readInstallationId(services.database))
  const contextFor = contextMaker(site, allowances)

  // Without credentials, so other origins can use a token but never the cookie.
  await app.register(fastifyCors, { origin: '*', maxAge: 7200, exposedHeaders: ['retry-after'] })
  app.addHook('onRequest', (request) => allowances.countRequests(clientOf(request, site)))
  // Any page can post plain text without asking first.
  app.removeContentTypeParser('text/plain')
  app.setErrorHandler(sendFailure)
  app.decorateRequest('checked', null)
  boundAnswers(app, (request) => (bytes) => allowances.holdBytes(clientOf(request, site), bytes))

  // Mercurius takes these only along with its own sockets, which execute an event for each watcher.
  const { Subscription, ...otherResolvers } = resolvers
  for (const field of Object.values(schema.getSubscriptionType()?.getFields() ?? {}))
    Object.assign(field, Subscription[field.name as keyof typeof Subscription])
  const subscriptions = new Subscriptions(schema, check)
  serveEventStream(app, subscriptions, contextFor)
  await serveSockets(app, subscriptions, contextFor)

  await app.register(mercurius, {
    schema,
    resolvers: otherResolvers as IResolvers,
    context: contextFor,
    errorFormatter: formatResult,
    errorHandler: false,
    cache: CACHED_DOCUMENTS,
    jit: USES_BEFORE_COMPILING,
    additionalRouteOptions: {
      // Its HEAD route would run mutations, and its JSON schemas coerce what they should refuse.
      exposeHeadRoute: false,
      schema: {},
      bodyLimit: TRANSPORT_LIMITS.bodyBytes,
      preValidation: checkHttpRequest(check),
      preSerialization: reportAnswer,
    },
  })

  guardResolvers(schema)

  app.graphql.addHook('preExecution', async (_, document, context) => {
    await countMutations(context as unknown as CallerContext)
    // Handing a document back keeps Mercurius from compiling it.
    return isSafeToCompile(schema, document) ? undefined : { document }
  })
  app.graphql.addHook('onResolution', (_, context) =>
    endContext(context as unknown as CallerContext),
  )
}
