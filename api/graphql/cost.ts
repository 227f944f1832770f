// What an operation may cost at most, by the `@size` and `@cost` beside the fields in schema.graphql.
import {
  getDirectiveValues,
  getNamedType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql'

export interface Measure {
  readonly cost: number
  readonly depth: number
}

type Field = GraphQLField<unknown, unknown>
type Parent = GraphQLNamedType | null | undefined

const NOTHING: Measure = { cost: 0, depth: 0 }

/** Only under an alias can a long text be asked for again and again. */
const ALIAS_WEIGHT = 5

/** A field that waits for its resolver's turn takes about a kilobyte. Only `costOfItem` counts this. */
const RESOLVER_WEIGHT = 20

/** Introspection has no place in schema.graphql. */
const INTROSPECTION_SIZES = new Map(Object.entries({ types: 40, fields: 20 }))

function fieldOf(parent: Parent, name: string): Field | undefined {
  const meta = [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name)
  return meta ?? (isObjectType(parent) ? parent.getFields()[name] : undefined)
}

export function statedFor(
  schema: GraphQLSchema,
  field: Field | GraphQLArgument | undefined,
  name: 'size' | 'cost',
): Partial<Record<string, number>> {
  const directive = schema.getDirective(name)
  const values = directive && field?.astNode && getDirectiveValues(directive, field.astNode)
  return (values ?? {}) as Record<string, number>
}

export const sizeOf = (schema: GraphQLSchema, field: Field): number =>
  statedFor(schema, field, 'size').items ?? 1

function weightOf(
  schema: GraphQLSchema,
  field: Field | undefined,
  node: FieldNode,
): { times: number; plus: number } {
  const { items = INTROSPECTION_SIZES.get(node.name.value) ?? 1 } = statedFor(schema, field, 'size')
  const { times = node.alias && !node.selectionSet ? ALIAS_WEIGHT : 1, plus = 0 } = statedFor(
    schema,
    field,
    'cost',
  )
  const first = node.arguments?.find(({ name }) => name.value === 'first')?.value
  const asked = first?.kind === Kind.INT ? Math.max(Number(first.value), 1) : Infinity
  return { times: times * Math.min(items, asked), plus }
}

/** Runs before validation, so it bears with unknown names and with fragments that form a circle. */
function setMeasurer(
  schema: GraphQLSchema,
  definitions: readonly FragmentDefinitionNode[],
  resolverWeight = 0,
): (parent: Parent, set: SelectionSetNode | undefined) => Measure {
  // Each is measured once, since fragments that spread others twice double at every step.
  const fragments = new Map<string, Measure>()

  function ofFragment(name: string): Measure {
    const fragment = definitions.find((definition) => definition.name.value === name)
    if (fragment && !fragments.has(name)) {
      fragments.set(name, NOTHING)
      const type = schema.getType(fragment.typeCondition.name.value)
      fragments.set(name, ofSet(type, fragment.selectionSet))
    }
    const { cost, depth } = fragments.get(name) ?? NOTHING
    return { cost: 1 + cost, depth }
  }

  function ofSelection(parent: Parent, node: SelectionNode): Measure {
    if (node.kind === Kind.FRAGMENT_SPREAD) return ofFragment(node.name.value)
    if (node.kind === Kind.INLINE_FRAGMENT) {
      const type = node.typeCondition ? schema.getType(node.typeCondition.name.value) : parent
      return ofSet(type, node.selectionSet)
    }
    const field = fieldOf(parent, node.name.value)
    const { cost, depth } = ofSet(getNamedType(field?.type), node.selectionSet)
    const { times, plus } = weightOf(schema, field, node)
    const waiting = field?.resolve ? resolverWeight : 0
    return { cost: times * (1 + cost) + plus + waiting, depth: 1 + depth }
  }

  function ofSet(parent: Parent, set: SelectionSetNode | undefined): Measure {
    const parts = set?.selections.map((node) => ofSelection(parent, node)) ?? []
    return {
      cost: parts.reduce((sum, { cost }) => sum + cost, 0),
      depth: Math.max(0, ...parts.map(({ depth }) => depth)),
    }
  }

  return ofSet
}

export function measurer(
  schema: GraphQLSchema,
  { definitions }: DocumentNode,
): (operation: OperationDefinitionNode) => Measure {
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
  const ofSet = setMeasurer(schema, fragments)
  return ({ operation, selectionSet }) => ofSet(schema.getRootType(operation), selectionSet)
}

/** For one item of the list that is being resolved. */
export function costOfItem({
  schema,
  fragments,
  fieldNodes,
  returnType,
}: GraphQLResolveInfo): number {
  const ofSet = setMeasurer(schema, Object.values(fragments), RESOLVER_WEIGHT)
  const type = getNamedType(returnType)
  return fieldNodes.reduce((sum, { selectionSet }) => sum + ofSet(type, selectionSet).cost, 1)
}
