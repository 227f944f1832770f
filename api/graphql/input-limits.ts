// Coercing an object, and normalising a text, can take time by the square of its size.
import type { OperationDefinitionNode } from 'graphql'
import { Refusal } from '../rules/refusal.js'
import { TRANSPORT_LIMITS } from './limits.js'

// No input type comes near these.
const MOST_KEYS = 32
const DEEPEST = 8

/** Arguments that are bounded where they are read, with a refusal of their own. */
const OWN_BOUNDS = new Set(['guess.text', 'guessInRoom.text', 'shareList.text', 'readList.text'])

/** Comes before the variables are coerced. Those that are not declared are never looked at. */
export function checkVariables(
  { variableDefinitions = [] }: OperationDefinitionNode,
  variables: Record<string, unknown> | null,
): void {
  const limit = TRANSPORT_LIMITS.variableValues
  let count = 0

  function check(name: string, value: unknown, depth: number): void {
    // Each error quotes the whole object that it is about.
    if (depth > 0 && typeof value === 'string') checkText(name, value)
    if (typeof value !== 'object' || value === null) return
    const size = Array.isArray(value) ? value.length : Object.keys(value).length
    if (depth > DEEPEST || (size > MOST_KEYS && !Array.isArray(value))) {
      const message = `Variable "$${name}" has more keys or levels than any input type.`
      throw new Refusal('INVALID_DOCUMENT', message)
    }
    count += size
    if (count > limit) {
      const message = `The variables may hold ${limit} values. Send less at once.`
      throw new Refusal('TOO_MANY_VALUES', message, { limit })
    }
    for (const inner of Object.entries(value).flat()) check(name, inner, depth + 1)
  }

  for (const { variable } of variableDefinitions) {
    check(variable.name.value, variables?.[variable.name.value], 0)
  }
}

export function checkText(name: string, value: unknown): void {
  const limit = TRANSPORT_LIMITS.textLength
  if (typeof value === 'string' && value.length > limit) {
    throw new Refusal('TEXT_TOO_LONG', `"${name}" may have ${limit} characters.`, { name, limit })
  }
  if (typeof value !== 'object' || value === null) return
  for (const [key, inner] of Object.entries(value))
    checkText(Array.isArray(value) ? name : key, inner)
}

export function checkArguments(field: string, args: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(args)) {
    if (!OWN_BOUNDS.has(`${field}.${name}`)) checkText(name, value)
  }
}
