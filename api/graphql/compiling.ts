// Which documents Mercurius may compile with graphql-jit. Without that, a guess costs a third more.
import {
  getNamedType,
  getOperationAST,
  Kind,
  isInputObjectType,
  OperationTypeNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type ASTVisitor,
  type DocumentNode,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql'
import { countRootFields, selectionsOf } from './requests.js'

/** A document is compiled once it has been sent this many times. */
export const USES_BEFORE_COMPILING = 5

/** Compiling takes time for each field, and for each use of a fragment afresh. */
const MOST_FIELDS_COMPILED = 150

function countFields(document: DocumentNode, selectionSet?: SelectionSetNode): number {
  if (!selectionSet) return 0
  return selectionsOf(document, selectionSet)
    .filter((selection) => selection.kind === Kind.FIELD)
    .reduce((sum, field) => sum + 1 + countFields(document, field.selectionSet), 0)
}

/** graphql-jit departs from graphql-js on each of the things that this looks for. */
function isPlain(schema: GraphQLSchema, document: DocumentNode): boolean {
  // It keeps running the first of several operations, and goes on after a refused mutation.
  const operation = getOperationAST(document)
  if (!operation || countFields(document, operation.selectionSet) > MOST_FIELDS_COMPILED)
    return false
  const isMutation = operation.operation === OperationTypeNode.MUTATION
  if (isMutation && countRootFields({ document, operation }) > 1) return false

  // It loses defaults, fields that are both skipped and asked for, and names such as `__proto__`.
  const types = new TypeInfo(schema)
  let isFound = false as boolean
  const visitor: ASTVisitor = {
    Argument: () => void (isFound ||= isInputObjectType(getNamedType(types.getInputType()))),
    VariableDefinition: ({ defaultValue }) => void (isFound ||= defaultValue !== undefined),
    Directive: () => void (isFound = true),
    Name: ({ value }) => void (isFound ||= value in Object.prototype),
  }
  visit(document, visitWithTypeInfo(types, visitor))
  return !isFound
}

const verdicts = new WeakMap<DocumentNode, boolean>()

export function isSafeToCompile(schema: GraphQLSchema, document: DocumentNode): boolean {
  const verdict = verdicts.get(document) ?? isPlain(schema, document)
  verdicts.set(document, verdict)
  return verdict
}
