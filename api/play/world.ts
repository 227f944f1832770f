import type { Feed } from '../live/feed.js'
import type { Random } from '../rules/chance.js'
import type { Database } from '../store/database.js'
import type { Catalogue } from '../words/catalogue.js'

/** Everything that the use cases depend on. */
export interface World {
  readonly database: Database
  readonly catalogue: Catalogue
  readonly feed: Feed
  /** Milliseconds since 1970. */
  readonly now: () => number
  readonly random: Random
  readonly defaultAttempts: number
  readonly hasPublicFeed: boolean
}

export function timestamp(world: World): string {
  return new Date(world.now()).toISOString()
}
