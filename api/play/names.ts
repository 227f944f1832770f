import { languageOf } from '../rules/language.js'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import { hasObscenity } from '../words/obscenity.js'
import { isBlank, readName } from './input.js'

/** A player's name as others get it. It is judged on the way out, since each list has its own language. */
export function shownName(name: string | null, language = 'en'): string | null {
  return name === null || isBlank(name) || hasObscenity(name, languageOf(language)) ? null : name
}

/** For a name that is given only in order to be shown. */
export function refuseObsceneName(name: string, language: string): void {
  if (shownName(name, language) !== null) return
  throw new Refusal('NAME_OBSCENE', 'That name cannot be shown to others. Pick another.')
}

export function readShownName(typed: string, language: string): string {
  const name = readName(typed, LIMITS.playerNameLength)
  refuseObsceneName(name, language)
  return name
}
