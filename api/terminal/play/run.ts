import type { Difficulty, GameOptions } from '../generated/operations.js'
import { canRedraw } from '../view/screen.js'
import { playByKey } from './by-key.js'
import { playByLine } from './by-line.js'
import { Session, type Wishes } from './session.js'

export interface PlayOptions {
  readonly url: string
  readonly token?: string
  readonly list?: string
  readonly category?: string
  readonly difficulty?: Lowercase<Difficulty>
  readonly attempts?: number
  readonly evil?: true
  readonly daily?: true
  readonly climb?: true
  readonly plain?: true
}

/** The daily word turns at the player's own midnight, as it does in the browser. */
function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

function wishesOf(given: PlayOptions): Wishes {
  const { list, category, difficulty, attempts, evil, daily, climb } = given
  if (climb) return { first: { mode: 'CLIMB', wordListId: list } }
  // There is one daily word a day, so an ordinary game comes after it.
  if (daily) return { first: { mode: 'DAILY', date: today(), wordListId: list } }
  if ([list, category, difficulty, attempts, evil].every((each) => each === undefined)) return {}
  const options: GameOptions = {
    mode: evil ? 'EVIL' : 'CLASSIC',
    wordListId: list,
    category,
    difficulty: difficulty?.toUpperCase() as Difficulty | undefined,
    maxAttempts: attempts,
  }
  return { first: options, next: options }
}

export async function runPlay(options: PlayOptions): Promise<void> {
  const session = await Session.open(options.url, options.token, wishesOf(options))
  if (process.stdin.isTTY && canRedraw() && !options.plain) await playByKey(session)
  else await playByLine(session, !options.plain)
}
