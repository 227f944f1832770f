import type { FastifyInstance } from 'fastify'
import { serveGraphql } from './graphql/serve-graphql.js'
import { serveHealth } from './http/health.js'
import { servePages } from './http/pages.js'
import { createServer, type ServerSettings } from './http/server.js'
import { removeExpired } from './play/erasure.js'
import { runRoomClock } from './play/rooms/clock.js'
import type { Services } from './play/services.js'
import { relayChanges } from './play/watching.js'
import { HOUR_MS } from './rules/calendar.js'

function removeExpiredHourly(app: FastifyInstance, services: Services): void {
  const run = (): void => {
    removeExpired(services).catch((error: unknown) =>
      app.log.warn({ err: error }, 'Tidying failed'),
    )
  }
  const timer = setInterval(run, HOUR_MS).unref()
  app.server.once('listening', run).once('close', () => clearInterval(timer))
}

function keepTimeInRooms(app: FastifyInstance, services: Services): void {
  const closed = new AbortController()
  const report = (err: unknown): void => app.log.error({ err }, "A room's clock failed")
  app.server
    .once('listening', () => void runRoomClock(services, report, closed.signal))
    .once('close', () => closed.abort())
}

/** Wires the parts into a server that is ready to listen. The caller closes the database. */
export async function buildApp(
  services: Services,
  settings: ServerSettings,
): Promise<FastifyInstance> {
  relayChanges(services)
  const app = createServer(settings)
  await app.register(serveGraphql, services)
  await app.register(servePages, services)
  serveHealth(app, services)
  removeExpiredHourly(app, services)
  keepTimeInRooms(app, services)
  return app
}
