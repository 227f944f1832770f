import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'

export const badInput = (message: string): Refusal => new Refusal('BAD_USER_INPUT', message)

// Control characters, halves of a character, line breaks, and overrides of writing direction.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u

export function readName(typed: string, maxLength: number): string {
  const name = typed.trim().normalize('NFC')
  if (name.length > 2 * maxLength || [...name].length > maxLength) {
    throw new Refusal('LIMIT_EXCEEDED', `This name may have at most ${maxLength} characters.`)
  }
  if (UNPRINTABLE.test(name)) {
    throw badInput('A name cannot hold control characters or broken Unicode. Use plain text.')
  }
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) {
    throw badInput('The name is empty. Type one.')
  }
  return name
}

export function readAttempts(attempts: number): number {
  if (attempts >= 1 && attempts <= LIMITS.attempts) return attempts
  throw badInput(`maxAttempts must be from 1 to ${LIMITS.attempts}.`)
}
