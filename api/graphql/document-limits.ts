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
import { Refusal } from '../rules/refusal.js'
import { TRANSPORT_LIMITS } from './limits.js'

function exceeded(limit: number, unit: string, remedy = 'Ask for less at once.'): Refusal {
  const message = `The document is over the limit of ${limit} ${unit}. ${remedy}`
  return new Refusal('DOCUMENT_TOO_LARGE', message, { limit })
}

/** How many times a field's selection counts: for a list's greatest length, or a database read. */
const WEIGHTS = new Map(
  Object.entries({
    ...{ myGames: LIMITS.pageSize, mySharedLists: LIMITS.sharedListsPerPlayer },
    ...{ slots: 60, guesses: 50, keys: 50, alphabet: 50, currentGame: 3, size: 10 },
    // Up to 50, but only a fifth of a full page's games can have a review.
    steps: 10,
    // Half of a full room, or `myRoom` could not ask for its members' boards.
    ...{ members: LIMITS.membersPerRoom / 2, leaders: LIMITS.membersPerRoom / 2 },
    ...{ moves: 50, votes: 50, invitation: 3 },
    ...{ answers: 5 * LIMITS.answersPerPage, standings: 100, boards: 100, tallies: 100 },
    ...{ types: 40, fields: 20, readList: LIMITS.wordsPerSharedList },
    // Clues can be long, so they are read a list at a time.
    ...{ wordsAndClues: 5000, checkEntries: LIMITS.wordsPerSharedList, picture: 10 },
  }),
)

/** Only under an alias can a long text be asked for again and again. */
const ALIAS_WEIGHT = 5

/** Reading a text is the same work whatever is selected: half of what a request may cost. */
const READING = repeated(
  { kind: Kind.FIELD, name: { kind: Kind.NAME, value: 'reading' } },
  TRANSPORT_LIMITS.cost / 2 / LIMITS.wordsPerSharedList,
)

/** graphql-armor multiplies only by a literal `first`, so each weight is handed to it as one. */
function repeated(field: FieldNode, times: number, ...more: FieldNode[]): FieldNode {
  const name = { kind: Kind.NAME, value: 'first' } as const
  const selections = [...(field.selectionSet?.selections ?? []), ...more]
  return {
    ...field,
    arguments: [{ kind: Kind.ARGUMENT, name, value: { kind: Kind.INT, value: String(times) } }],
    selectionSet: { kind: Kind.SELECTION_SET, selections },
  }
}

function withWeight(field: FieldNode): FieldNode | undefined {
  const isAliasedLeaf = field.alias !== undefined && field.selectionSet === undefined
  const weight = WEIGHTS.get(field.name.value) ?? (isAliasedLeaf ? ALIAS_WEIGHT : undefined)
  if (weight === undefined) return undefined
  // The query reads a whole class, where an event's field of that name has it at hand.
  if (field.name.value === 'standings' && field.arguments?.length) return repeated(field, 2500)
  if (['readList', 'checkEntries'].includes(field.name.value))
    return repeated(field, weight, READING)

  const first = field.arguments?.find(({ name }) => name.value === 'first')?.value
  return repeated(field, first?.kind === Kind.INT ? Math.min(Number(first.value), weight) : weight)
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
export function parseWithinLimits(schema: GraphQLSchema, source: string): DocumentNode {
  if (source.length > TRANSPORT_LIMITS.documentLength) {
    throw exceeded(TRANSPORT_LIMITS.documentLength, 'characters', 'Send long values as variables.')
  }
  const document = parseWithinTokens(source)

  checkSelections(document)
  checkCostAndDepth(schema, document)
  return document
}
