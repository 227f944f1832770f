import { IncomingMessage } from 'node:http'
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify'
import { logDescriptorShortage } from './descriptors.js'
import { wantsPage } from './pages.js'
import { logProxyFaults, type ProxySettings } from './proxy.js'
import { countRepeats } from './repeats.js'

export interface ServerSettings extends ProxySettings {
  readonly logLevel: string
  readonly logStream: { write(line: string): void }
}

const REQUEST_TIMEOUT_MS = 30_000
/** Ends a reader that has stalled. Streams and sockets that are only idle have their own pings. */
const SILENCE_TIMEOUT_MS = 30_000
const GRACE_MS = 1200

/**
 * Once there is a WebSocket server, Node takes every `Upgrade` header for one. Java's HTTP client
 * and `curl --http2` offer h2c with ordinary requests, which would then never be answered.
 */
class WebSocketUpgradesOnly extends IncomingMessage {
  declare asksToUpgrade: boolean

  get upgrade(): boolean {
    return this.asksToUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket'
  }

  set upgrade(value: boolean) {
    this.asksToUpgrade = value
  }
}

export function createServer(settings: ServerSettings): FastifyInstance {
  const { logLevel, logStream, trustProxy } = settings
  const app = Fastify({
    http: { IncomingMessage: WebSocketUpgradesOnly },
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: SILENCE_TIMEOUT_MS,
    trustProxy: trustProxy && ((_, hop) => hop === 0),
    // An address with a broken escape, such as a link that was cut short, reaches no route.
    frameworkErrors: (error, request, reply: FastifyReply) =>
      void (wantsPage(request) ? reply.redirect('/not-found') : reply.send(error)),
    logger: {
      level: logLevel,
      stream: logStream,
      hooks: { logMethod: countRepeats() },
      serializers: {
        // A query string can hold a token, and a database error's details can hold a secret word.
        req: ({ method, url, ip }) => ({
          method,
          url: url.replace(/\?.*/s, ''),
          remoteAddress: ip,
        }),
        err: ({ name, message, stack = '' }) => ({ type: name, message, stack }),
      },
    },
  })

  // The requests in hand get a moment to finish. A client that has stalled does not get more.
  app.addHook('preClose', (done) => {
    const sweep = setInterval(() => app.server.closeIdleConnections(), 20).unref()
    app.server.once('close', () => clearInterval(sweep))
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref()
    done()
  })
  logDescriptorShortage(app)
  logProxyFaults(app, settings)
  return app
}
