// Coercing an object, and normalising a text, can take time by the square of its size.
import assert from 'node:assert/strict'
import { getNullableType, isListType } from 'graphql'
import type { GraphQLArgument, GraphQLSchema, OperationDefinitionNode } from 'graphql'
import { Refusal } from '../rules/refusal.js'
import { statedFor } from './cost.js'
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

function mostItemsOf(schema: GraphQLSchema, field: string, argument: GraphQLArgument): number {
  if (!isListType(getNullableType(argument.type))) return Infinity
  const { items } = statedFor(schema, argument, 'size')
  assert(items, `The list ${field}(${argument.name}:) needs a @size`)
  return items
}

/** Bounds the lists and texts that a field is given, as literals or by variables. */
export function argumentChecker(
  schema: GraphQLSchema,
  field: { readonly name: string; readonly args: readonly GraphQLArgument[] },
): (args: Record<string, unknown>) => void {
  const bounded = field.args
    .filter(({ name }) => !OWN_BOUNDS.has(`${field.name}.${name}`))
    .map((argument) => ({ name: argument.name, limit: mostItemsOf(schema, field.name, argument) }))

  return (args) => {
    for (const { name, limit } of bounded) {
      const value = args[name]
      if (Array.isArray(value) && value.length > limit) {
        const message = `"${name}" may hold ${limit} values. Send less at once.`
        throw new Refusal('TOO_MANY_VALUES', message, { limit })
      }
      checkText(name, value)
    }
  }
}
