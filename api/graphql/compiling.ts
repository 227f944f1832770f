import {
  getNamedType,
  getOperationAST,
  isInputObjectType,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type ASTVisitor,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql'

/** A document is compiled once it has been sent this many times. */
export const USES_BEFORE_COMPILING = 5

function leansOnDefaults(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema)
  let isFound = false
  const visitor: ASTVisitor = {
    Argument: () => void (isFound ||= isInputObjectType(getNamedType(types.getInputType()))),
    VariableDefinition: ({ defaultValue }) => void (isFound ||= defaultValue !== undefined),
  }
  visit(document, visitWithTypeInfo(types, visitor))
  return isFound
}

const verdicts = new WeakMap<DocumentNode, boolean>()

/**
 * graphql-jit keeps running the first of several operations, and loses the defaults of variables
 * and of input objects.
 */
export function isSafeToCompile(schema: GraphQLSchema, document: DocumentNode): boolean {
  const verdict =
    verdicts.get(document) ??
    (getOperationAST(document) !== null && !leansOnDefaults(schema, document))
  verdicts.set(document, verdict)
  return verdict
}
