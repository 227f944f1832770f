import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'

// Control characters, halves of a character, line breaks, and overrides of writing direction.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u

// An empty braille cell and an empty note are symbols to Unicode, but draw nothing.
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\ufffc\u{1d159}]/u

export const isBlank = (text: string): boolean => !VISIBLE.test(text)

export function readName(typed: string, limit: number): string {
  const name = typed.trim().normalize('NFC')
  if (name.length > 2 * limit || [...name].length > limit) {
    throw new Refusal('NAME_TOO_LONG', `This name may have at most ${limit} characters.`, { limit })
  }
  if (UNPRINTABLE.test(name)) {
    const message = 'A name cannot hold control characters or broken Unicode. Use plain text.'
    throw new Refusal('NAME_UNPRINTABLE', message)
  }
  if (isBlank(name)) {
    throw new Refusal('NAME_EMPTY', 'The name is empty. Type one.')
  }
  return name
}

export function readAttempts(attempts: number): number {
  const limit = LIMITS.attempts
  if (attempts >= 1 && attempts <= limit) return attempts
  throw new Refusal('ATTEMPTS_OUT_OF_RANGE', `maxAttempts must be from 1 to ${limit}.`, { limit })
}
