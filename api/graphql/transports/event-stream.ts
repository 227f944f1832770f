// The "distinct connections" mode of the graphql-sse protocol. That package's own handler is not
// used because it queues without bound for a reader that has stalled.
import type { ServerResponse } from 'node:http'
import type { FastifyInstance, FastifyReply } from 'fastify'
import type { ContextMaker } from '../context.js'
import { formatFailure } from '../errors.js'
import { TRANSPORT_LIMITS } from '../limits.js'
import { reportOperation } from '../reporting.js'
import type { Running, Subscriptions } from '../subscriptions.js'
import { parametersOf, translate } from './http.js'

const KEEP_ALIVE_MS = 15_000
const COMMENT = ':\n\n'
const COMPLETE = 'event: complete\ndata:\n\n'
const next = (json: string): string => `event: next\ndata: ${json}\n\n`

function asEventStream(reply: FastifyReply): FastifyReply {
  return reply.code(200).headers({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  })
}

async function stream(running: Running, reply: FastifyReply): Promise<void> {
  const response = asEventStream(reply).hijack().raw
  const keepAlive = setInterval(
    () => response.writableNeedDrain || response.write(COMMENT),
    KEEP_ALIVE_MS,
  )
  const release = (): void => {
    clearInterval(keepAlive)
    running.stop()
  }
  if (response.closed) release()
  else response.once('close', release)

  for (const [name, value = ''] of Object.entries(reply.getHeaders()))
    response.setHeader(name, value)
  response.write(COMMENT)
  await running.ended
  clearInterval(keepAlive)
  response.end(COMPLETE)
}

export function serveEventStream(
  app: FastifyInstance,
  subscriptions: Subscriptions,
  contextFor: ContextMaker,
): void {
  const open = new Set<ServerResponse>()
  // Cut, not completed, so that clients come back when the server does.
  app.addHook('preClose', (done) => {
    for (const response of open) response.destroy()
    done()
  })

  app.route({
    url: '/graphql/stream',
    method: ['GET', 'POST'],
    exposeHeadRoute: false,
    bodyLimit: TRANSPORT_LIMITS.bodyBytes,

    // An HTTP error would hide the code from graphql-sse's client.
    errorHandler(error, request, reply) {
      const errors = formatFailure(translate(error), request.log)
      reportOperation(request, null, { errors })
      asEventStream(reply).send(next(JSON.stringify({ errors })) + COMPLETE)
    },

    async handler(request, reply) {
      const context = contextFor(request, null)
      const release = context.allowances.holdConnection(context.client)
      open.add(reply.raw)
      try {
        const admitted = subscriptions.admit(parametersOf(request), context, (json) =>
          reply.raw.write(next(json.toString())),
        )
        await stream(subscriptions.subscribe(admitted), reply)
      } finally {
        open.delete(reply.raw)
        release()
      }
    },
  })
}
