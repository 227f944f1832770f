import type { Difficulty } from '../game.js'
import { LIMITS } from '../limits.js'
import { Refusal } from '../refusal.js'

export type Style = 'TURNS' | 'VOTE' | 'RACE'
export type Picture = 'GALLOWS' | 'SNOWMAN'

/** As the host chose them. A null number follows the style, the list or the members. */
export interface Options {
  readonly style: Style
  readonly wordListId: string
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly membersSetWords: boolean
  readonly rounds: number | null
  readonly maxAttempts: number | null
  readonly stepSeconds: number | null
  readonly picture: Picture
  readonly isLocked: boolean
}

/** What is left out stays as it is, and null restores the default. */
export type OptionChanges = { readonly [Name in keyof Options]?: Options[Name] | null }

export const DEFAULT_ROUNDS = 5
export const DEFAULT_STEP_SECONDS: Record<Style, number> = { TURNS: 20, VOTE: 15, RACE: 120 }
export const SETTING_SECONDS = 60
export const REVEAL_SECONDS = 8

export function defaultOptions(wordListId: string): Options {
  return {
    style: 'TURNS',
    wordListId,
    category: null,
    difficulty: null,
    membersSetWords: false,
    rounds: null,
    maxAttempts: null,
    stepSeconds: null,
    picture: 'GALLOWS',
    isLocked: false,
  }
}

function refuseOutOfRange({ rounds, stepSeconds }: Options): void {
  if (rounds !== null && (rounds < 1 || rounds > LIMITS.rounds)) {
    const limit = LIMITS.rounds
    throw new Refusal('ROUNDS_OUT_OF_RANGE', `rounds must be from 1 to ${limit}.`, { limit })
  }
  const { shortestStepSeconds: least, longestStepSeconds: limit } = LIMITS
  if (stepSeconds && (stepSeconds < least || stepSeconds > limit)) {
    const message = `stepSeconds must be from ${least} to ${limit}, or 0 for no clock.`
    throw new Refusal('SECONDS_OUT_OF_RANGE', message, { least, limit })
  }
}

export function changeOptions(old: Options, changes: OptionChanges, defaults: Options): Options {
  const names = (Object.keys(defaults) as (keyof Options)[]).filter(
    (name) => changes[name] !== undefined,
  )
  const changed = Object.fromEntries(names.map((name) => [name, changes[name] ?? defaults[name]]))
  const options = { ...old, ...changed }
  refuseOutOfRange(options)
  return options
}

export function differ(one: Options, other: Options): boolean {
  return (Object.keys(one) as (keyof Options)[]).some((name) => one[name] !== other[name])
}
