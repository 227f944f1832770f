import type { Stats } from './stats.js'

export interface Player {
  readonly id: string
  readonly name: string | null
  readonly stats: Stats
  readonly currentGameId: string | null
  /** When they last turned up without playing. Null for good after a move or a shared list. */
  readonly idleSince: string | null
}
