import { LIMITS } from '../limits.js'
import { publicOptionsOf, type PublicOptions } from './options.js'
import type { Room } from './room.js'
import { styleOf } from './styles/index.js'

const DEFAULT_ROUNDS = 5

/** The public options, with each number that was left open worked out. */
export type Terms = PublicOptions & Record<'rounds' | 'maxAttempts' | 'stepSeconds', number>

export function termsOf(room: Room): Terms {
  const { options, members } = room
  const oneEach = Math.min(Math.max(members.length, 1), LIMITS.rounds)
  const fromList = Math.min(DEFAULT_ROUNDS, room.list.size)
  return {
    ...publicOptionsOf(options),
    rounds: room.matchRounds ?? options.rounds ?? (options.membersSetWords ? oneEach : fromList),
    maxAttempts: options.maxAttempts ?? room.list.defaultAttempts,
    stepSeconds: options.stepSeconds ?? styleOf(room).defaultSeconds,
  }
}
