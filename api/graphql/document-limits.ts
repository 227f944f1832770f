import { costLimitRule } from '@escape.tech/graphql-armor-cost-limit'
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth'
import {
  GraphQLError,
  Kind,
  OperationTypeNode,
  parse,
  validate,
  visit,
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
} from 'graphql'
import { LIMITS } from '../rules/limits.js'
import { TRANSPORT_LIMITS } from './limits.js'
import { Refusal } from '../rules/refusal.js'

function exceeded(limit: number, unit: string, remedy = 'Ask for less at once.'): Refusal {
  const message = `The document is over the limit of ${limit} ${unit}. ${remedy}`
  return new Refusal('DOCUMENT_TOO_LARGE', message, { limit })
}

/** How many times a field's selection counts: for a list's usual length, or a database read. */
const WEIGHTS = new Map(
  Object.entries({
    ...{ myGames: LIMITS.pageSize, results: LIMITS.pageSize },
    // A request may ask for the words of all its lists once, but not twice.
    ...{ mySharedLists: LIMITS.sharedListsPerPlayer, words: 300 },
    ...{ slots: 10, guesses: 10, steps: 10, keys: 10, alphabet: 10, currentGame: 3, size: 10 },
    ...{ types: 10, fields: 5 },
  }),
)

/** graphql-armor multiplies only by a literal `first`, so each weight is handed to it as one. */
function withWeight(field: FieldNode): FieldNode | undefined {
  const weight = WEIGHTS.get(field.name.value)
  if (weight === undefined) return undefined

  const first = field.arguments?.find(({ name }) => name.value === 'first')?.value
  const times = first?.kind === Kind.INT ? Math.min(Number(first.value), weight) : weight
  const name = { kind: Kind.NAME, value: 'first' } as const
  return {
    ...field,
    arguments: [{ kind: Kind.ARGUMENT, name, value: { kind: Kind.INT, value: String(times) } }],
    selectionSet: field.selectionSet ?? { kind: Kind.SELECTION_SET, selections: [] },
  }
}

function checkCostAndDepth(schema: GraphQLSchema, document: DocumentNode): void {
  // A subscription pays its cost again at every event.
  const hasSubscription = (operation: DocumentNode['definitions'][number]): boolean =>
    'operation' in operation && operation.operation === OperationTypeNode.SUBSCRIPTION
  const refuse = (limit: number, unit: string) => (): never => {
    throw exceeded(limit, unit)
  }
  const common = { ignoreIntrospection: false, flattenFragments: true }
  const costRule = (maxCost: number): ReturnType<typeof costLimitRule> =>
    costLimitRule({
      ...common,
      maxCost,
      objectCost: 1,
      depthCostFactor: 1,
      onReject: [refuse(maxCost, 'in cost')],
    })

  const weighted = visit(document, { Field: { leave: withWeight } })
  const subscriptionsAndFragments = weighted.definitions.filter(
    (definition) => hasSubscription(definition) || definition.kind === Kind.FRAGMENT_DEFINITION,
  )
  validate(schema, weighted, [
    maxDepthRule({
      ...common,
      n: TRANSPORT_LIMITS.depth,
      onReject: [refuse(TRANSPORT_LIMITS.depth, 'in depth')],
    }),
    costRule(TRANSPORT_LIMITS.cost),
  ])
  validate(schema, { ...weighted, definitions: subscriptionsAndFragments }, [
    costRule(TRANSPORT_LIMITS.subscriptionCost),
  ])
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

/** The cheap checks come first: validation takes time by the square of the fields. */
export function parseWithinLimits(schema: GraphQLSchema, source: string): DocumentNode {
  if (source.length > TRANSPORT_LIMITS.documentLength) {
    throw exceeded(TRANSPORT_LIMITS.documentLength, 'characters', 'Send long values as variables.')
  }
  const document = parseWithinTokens(source)

  let selections = 0
  visit(document, { SelectionSet: (set) => void (selections += set.selections.length) })
  if (selections > TRANSPORT_LIMITS.documentFields)
    throw exceeded(TRANSPORT_LIMITS.documentFields, 'fields')

  checkCostAndDepth(schema, document)
  return document
}
