import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import fastifyHelmet, { type FastifyHelmetOptions } from '@fastify/helmet'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import Negotiator from 'negotiator'
import { type Cards, previewTags } from './link-preview.js'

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

// Read each time, since a checkout may be rebuilt while it serves.
const readBuilt = (name: string): Promise<string> => readFile(join(WEB_ROOT, name), 'utf8')

/** A chat program that fetches a link's card names no language, so a shared link has `?hl=`. */
async function cardsFor(request: FastifyRequest): Promise<{ lang: string; cards: Cards }> {
  const all = JSON.parse(await readBuilt('cards.json')) as Record<string, Cards> & { en: Cards }
  const languages = ['en', ...Object.keys(all)]
  const { hl } = request.query as { hl?: unknown }
  const lang =
    languages.find((each) => each === hl) ?? new Negotiator(request).language(languages) ?? 'en'
  return { lang, cards: all[lang] ?? all.en }
}

/** Whether someone opened this address in a browser, rather than a page or a program fetching it. */
export const wantsPage = (request: FastifyRequest): boolean =>
  request.method === 'GET' && new Negotiator(request).mediaTypes().includes('text/html')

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

  app.get('/manifest.webmanifest', async (request, reply) => {
    const { lang, cards } = await cardsFor(request)
    const { title, description } = cards.game
    const manifest = JSON.parse(await readBuilt('manifest.webmanifest')) as object
    return reply
      .type('application/manifest+json')
      .header('cache-control', 'private, max-age=0')
      .send({ ...manifest, lang, name: title, short_name: title, description })
  })

  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { lang, cards } = await cardsFor(request)
    const origin = publicUrl ?? `${request.protocol}://${request.host}`
    const page = (await readBuilt('index.html'))
      .replace('<html lang="en">', `<html lang="${lang}">`)
      .replace(/<title>.*<\/title>/, () => previewTags(request.url, origin, cards))
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'private, max-age=0')
      .send(page)
  }

  // The client has its own routes, and its own page for a dead link.
  app.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*']
    const isFile = path.includes('.') && !ROUTE_WITH_ID.test(path)
    return isFile ? reply.sendFile(path) : sendPage(request, reply)
  })

  app.setNotFoundHandler((request, reply) =>
    wantsPage(request)
      ? sendPage(request, reply.code(404))
      : reply.code(404).send({ statusCode: 404, error: 'Not Found' }),
  )
}
