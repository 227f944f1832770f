import {
  getNamedType,
  getOperationAST,
  isInputObjectType,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type GraphQLSchema,
} from 'graphql'

/** A document is compiled once it has been sent this many times. */
export const USES_BEFORE_COMPILING = 5

function takesInputObject(schema: GraphQLSchema, document: DocumentNode): boolean {
  const types = new TypeInfo(schema)
  let isFound = false
  const Argument = (): void => {
    isFound ||= isInputObjectType(getNamedType(types.getInputType()))
  }
  visit(document, visitWithTypeInfo(types, { Argument }))
  return isFound
}

const verdicts = new WeakMap<DocumentNode, boolean>()

/** graphql-jit keeps running the first of several operations, and loses an input object's defaults. */
export function isSafeToCompile(schema: GraphQLSchema, document: DocumentNode): boolean {
  const verdict =
    verdicts.get(document) ??
    (getOperationAST(document) !== null && !takesInputObject(schema, document))
  verdicts.set(document, verdict)
  return verdict
}
