import type { Entry } from '../../rules/entry.js'
import type { Difficulty, Game, GameMode, Setup } from '../../rules/game.js'
import type { Player, Stats } from '../../rules/player.js'
import { Refusal } from '../../rules/refusal.js'
import type { Snapshot } from '../../rules/view.js'
import type { Reader, Transaction } from '../../store/database.js'
import type { Services } from '../services.js'

export interface GameOptions {
  readonly mode: GameMode
  readonly wordListId: string | null
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly maxAttempts: number | null
  readonly date: string | null
}

/** The next word, and the terms on which it is played. */
export interface Deal {
  readonly entry: Entry
  readonly terms: Pick<Setup, 'list' | 'mode' | 'maxAttempts'> & Partial<Setup>
  /** The games in progress that make way for it, as they end. */
  readonly ends?: readonly Game[]
}

export interface Plan {
  /** Where the game stands. A player has at most one game in progress on each track. */
  readonly track: string
  /** Runs with the player and their games in progress locked. It may give an earlier game back. */
  deal(sql: Transaction, player: Player, inProgress: readonly Game[]): Promise<Deal | Snapshot>
}

/** All that sets one kind of game apart. Moves, the total score and watching are alike for all. */
export interface Kind {
  /** Whether `startGame` goes back to a game on the same track. If not, the deal must end that or give it back. */
  readonly resumes: boolean
  /** Where a game shows, besides to those who watch it or its player. `NOBODY` leaves out the latter. */
  readonly audience: 'PUBLIC_FEED' | 'LIST_RESULTS' | 'NOBODY' | null
  /** Checks the options and does any slow work, before the transaction. A new player has no id. */
  plan(services: Services, options: GameOptions, playerId: string | null): Plan | Promise<Plan>
  /** What an ending adds to the player's own record, besides the win or loss. */
  countEnd?(sql: Reader, game: Game, stats: Stats): Stats | Promise<Stats>
  /** What an ending writes elsewhere, in the same transaction and after the game itself. */
  recordEnd?(sql: Transaction, game: Game): Promise<void>
}

export function refuseOptions(
  options: GameOptions,
  names: (keyof GameOptions)[],
  subject: string,
): void {
  const given = names.filter((name) => options[name] !== null)
  if (given.length === 0) return
  const message = `${subject} takes no ${given.join(' or ')}. Leave it out.`
  throw new Refusal('CONFLICTING_ARGUMENTS', message)
}
