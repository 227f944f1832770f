import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import fastifyHelmet, { type FastifyHelmetOptions } from '@fastify/helmet'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance } from 'fastify'
import { previewTags } from './link-preview.js'

const WEB_ROOT = join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist', 'web')

/** Only in an id does a route of the client hold a dot. */
const ROUTE_WITH_ID = /^(watch\/(game|player)|list|results|room|join)\/[^/]+\/?$/i

const SELF = "'self'"
const NONE = "'none'"
const TWITCH_CHAT = 'wss://irc-ws.chat.twitch.tv'

function policy(additions: Record<string, string[]>): FastifyHelmetOptions {
  const directives = {
    defaultSrc: [SELF],
    imgSrc: [SELF, 'data:'],
    // A large workbook is zipped in workers, which the page's own script makes.
    workerSrc: [SELF, 'blob:'],
    // Only a stream's host connects there, but any page may lead to theirs without a load.
    connectSrc: [SELF, TWITCH_CHAT],
    objectSrc: [NONE],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [SELF],
    ...additions,
  }
  // Helmet's defaults demand HTTPS, which would blank the page on a home network.
  return {
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  }
}

// GraphiQL's editor injects styles and fonts.
const GRAPHIQL_POLICY = policy({
  styleSrc: [SELF, "'unsafe-inline'"],
  fontSrc: [SELF, 'data:'],
})

export async function servePages(
  app: FastifyInstance,
  { publicUrl }: { publicUrl: string | null },
): Promise<void> {
  await app.register(fastifyHelmet, policy({}))
  await app.register(fastifyStatic, { root: WEB_ROOT, serve: false, preCompressed: true })

  // The names of assets change with their content.
  app.get<{ Params: { '*': string } }>('/assets/*', (request, reply) =>
    reply.sendFile(`assets/${request.params['*']}`, { immutable: true, maxAge: '1y' }),
  )

  for (const url of ['/graphiql', '/graphiql/', '/graphiql/index.html']) {
    app.get(url, { helmet: GRAPHIQL_POLICY }, (_, reply) => reply.sendFile('graphiql/index.html'))
  }

  // The client has its own routes, and its own page for a dead link.
  app.get<{ Params: { '*': string } }>('/*', async (request, reply) => {
    const path = request.params['*']
    const isFile = path.includes('.') && !ROUTE_WITH_ID.test(path)
    if (isFile) return reply.sendFile(path)

    // Read each time, since a checkout may be rebuilt while it serves.
    const page = await readFile(join(WEB_ROOT, 'index.html'), 'utf8')
    const tags = previewTags(path, publicUrl ?? `${request.protocol}://${request.host}`)
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'private, max-age=0')
      .send(page.replace('</head>', () => `${tags}\n</head>`))
  })
}
