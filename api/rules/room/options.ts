import type { Difficulty } from '../game.js'
import { LIMITS } from '../limits.js'
import { Refusal } from '../refusal.js'

export type StyleName = 'TURNS' | 'VOTE' | 'RACE'
export type Picture = 'GALLOWS' | 'SNOWMAN'

/** The options that anyone may see. A null number follows the style, the list or the members. */
export interface PublicOptions {
  readonly style: StyleName
  readonly category: string | null
  readonly difficulty: Difficulty | null
  readonly membersSetWords: boolean
  readonly rounds: number | null
  readonly maxAttempts: number | null
  readonly stepSeconds: number | null
  readonly picture: Picture
  readonly isLocked: boolean
  readonly keepsHost: boolean
  readonly hasChat: boolean
}

const DEFAULTS: PublicOptions = {
  style: 'TURNS',
  category: null,
  difficulty: null,
  membersSetWords: false,
  rounds: null,
  maxAttempts: null,
  stepSeconds: null,
  picture: 'GALLOWS',
  isLocked: false,
  keepsHost: false,
  hasChat: false,
}

/** As the host chose them. */
export interface Options extends PublicOptions {
  readonly wordListId: string
}

/** What is left out stays as it is, and null restores the default. */
export type OptionChanges = { readonly [Name in keyof Options]?: Options[Name] | null }

export const defaultOptions = (wordListId: string): Options => ({ ...DEFAULTS, wordListId })

/** A room that was stored before an option existed has that option's default. */
export function withEveryOption<Room extends { options: Options }>(stored: Room): Room {
  return { ...stored, options: { ...DEFAULTS, ...stored.options } }
}

const namesIn = <Some extends object>(options: Some): (keyof Some)[] =>
  Object.keys(options) as (keyof Some)[]

export function publicOptionsOf(options: Options): PublicOptions {
  const chosen = Object.fromEntries(namesIn(DEFAULTS).map((name) => [name, options[name]]))
  return { ...DEFAULTS, ...chosen }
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
  const names = namesIn(defaults).filter((name) => changes[name] !== undefined)
  const changed = Object.fromEntries(names.map((name) => [name, changes[name] ?? defaults[name]]))
  const options = { ...old, ...changed }
  refuseOutOfRange(options)
  return options
}

export function differ(one: Options, other: Options): boolean {
  return namesIn(one).some((name) => one[name] !== other[name])
}
