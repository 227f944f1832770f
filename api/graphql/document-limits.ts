import {
  GraphQLError,
  Kind,
  OperationTypeNode,
  parse,
  visit,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql'
import { Refusal } from '../rules/refusal.js'
import { measurer } from './cost.js'
import { TRANSPORT_LIMITS } from './limits.js'

export interface Parsed {
  readonly document: DocumentNode
  readonly cost: number
}

function exceeded(limit: number, unit: string, remedy = 'Ask for less at once.'): Refusal {
  const message = `The document is over the limit of ${limit} ${unit}. ${remedy}`
  return new Refusal('DOCUMENT_TOO_LARGE', message, { limit })
}

/** Gives the cost of the dearest operation. */
function checkCostAndDepth(schema: GraphQLSchema, document: DocumentNode): number {
  const measure = measurer(schema, document)
  let highest = 0
  for (const definition of document.definitions) {
    if (definition.kind !== Kind.OPERATION_DEFINITION) continue
    const { cost, depth } = measure(definition)
    if (depth > TRANSPORT_LIMITS.depth) throw exceeded(TRANSPORT_LIMITS.depth, 'in depth')
    // A subscription pays its cost again at every event.
    const isSubscription = definition.operation === OperationTypeNode.SUBSCRIPTION
    const limit = isSubscription ? TRANSPORT_LIMITS.subscriptionCost : TRANSPORT_LIMITS.cost
    if (cost > limit) throw exceeded(limit, 'in cost')
    highest = Math.max(highest, cost)
  }
  return highest
}

function parseWithinTokens(source: string): DocumentNode {
  try {
    return parse(source, { maxLexicalTokens: TRANSPORT_LIMITS.documentTokens })
  } catch (error) {
    const isTooLong = error instanceof GraphQLError && error.message.includes('Parsing aborted')
    if (isTooLong) throw exceeded(TRANSPORT_LIMITS.documentTokens, 'tokens')
    // Brackets can nest deeper than the parser's stack within that many tokens.
    throw error instanceof RangeError ? exceeded(TRANSPORT_LIMITS.depth, 'in depth') : error
  }
}

function checkSelections(document: DocumentNode): void {
  const { documentFields, aliasLength, fieldRepeats } = TRANSPORT_LIMITS
  const repeats = new Map<string, number>()
  let selections = 0
  visit(document, {
    SelectionSet(set) {
      selections += set.selections.length
      if (selections > documentFields) throw exceeded(documentFields, 'fields')
    },
    Field({ alias, name, arguments: given = [] }) {
      // An answer repeats an alias for each item of a list.
      const key = (alias ?? name).value
      if (key.length > aliasLength) throw exceeded(aliasLength, 'characters in a name')
      // Validation prints and compares the arguments of each pair.
      const count = (repeats.get(key) ?? 0) + Math.min(given.length, 1)
      if (count > fieldRepeats) throw exceeded(fieldRepeats, 'repeats of a field with arguments')
      repeats.set(key, count)
    },
  })
}

/** The cheap checks come first: validation takes time by the square of the fields. */
export function parseWithinLimits(schema: GraphQLSchema, source: string): Parsed {
  if (source.length > TRANSPORT_LIMITS.documentLength) {
    throw exceeded(TRANSPORT_LIMITS.documentLength, 'characters', 'Send long values as variables.')
  }
  const document = parseWithinTokens(source)

  checkSelections(document)
  return { document, cost: checkCostAndDepth(schema, document) }
}
