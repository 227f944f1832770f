import type { Feed } from '../live/feed.js'
import type { Random } from '../rules/chance.js'
import type { Database } from '../store/database.js'
import type { Catalogue } from '../words/catalogue.js'

/** Everything that the use cases and the API depend on. */
export interface Services {
  readonly database: Database
  readonly catalogue: Catalogue
  readonly feed: Feed
  /** Milliseconds since 1970. */
  readonly now: () => number
  readonly random: Random
  readonly defaultAttempts: number
  readonly hasPublicFeed: boolean
  readonly publicUrl: string | null
  /** Requests a minute from one client; 0 for no limits. */
  readonly rateLimit: number
}

/** Enough to change what is stored, in a process that serves nothing. */
export type StoreServices = Pick<Services, 'database' | 'now' | 'random'>

export function timestamp({ now }: Services): string {
  return new Date(now()).toISOString()
}
