import { randomInt } from 'node:crypto'
import type { FastifyInstance } from 'fastify'
import { createRateLimits } from './graphql/rate-limits.js'
import { serveGraphql } from './graphql/serve-graphql.js'
import { serveHealth } from './http/health.js'
import { servePages } from './http/pages.js'
import { createServer, type ServerSettings } from './http/server.js'
import { Feed } from './live/feed.js'
import { tidy } from './play/tidy.js'
import { relayChanges } from './play/watching.js'
import type { World } from './play/world.js'
import { HOUR_MS } from './rules/calendar.js'
import { readInstallationId } from './store/installation.js'

type Given = 'database' | 'catalogue' | 'defaultAttempts' | 'hasPublicFeed'

/** Tests also hand in their own clock, chance and feed. */
export interface AppParts extends ServerSettings, Pick<World, Given>, Partial<Omit<World, Given>> {
  readonly publicUrl: string | null
  /** Requests a minute from one address; 0 for no limits. */
  readonly rateLimit: number
}

function tidyHourly(app: FastifyInstance, world: World): void {
  const run = (): void => {
    tidy(world).catch((error: unknown) => app.log.warn({ err: error }, 'Tidying failed'))
  }
  const timer = setInterval(run, HOUR_MS).unref()
  app.server.once('listening', run).once('close', () => clearInterval(timer))
}

/** Wires the parts into a server that is ready to listen. The caller closes the database. */
export async function buildApp(parts: AppParts): Promise<FastifyInstance> {
  const { database, catalogue, defaultAttempts, hasPublicFeed, publicUrl } = parts
  const { feed = new Feed(), now = Date.now, random = randomInt } = parts
  const world: World = { database, catalogue, feed, now, random, defaultAttempts, hasPublicFeed }
  const cookieName = `hangman_${(await readInstallationId(database)).slice(0, 8)}`
  const rateLimits = createRateLimits(parts.rateLimit)
  relayChanges(database, feed)

  const app = createServer(parts)
  await app.register(serveGraphql, { world, rateLimits, site: { cookieName, publicUrl } })
  await app.register(servePages)
  serveHealth(app, database)
  tidyHourly(app, world)
  return app
}
