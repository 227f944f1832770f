// Every transport hands its requests to this one checker, so they all refuse alike.
import {
  getOperationAST,
  Kind,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql'
import QuickLRU from 'quick-lru'
import { parseWithinLimits, type Parsed } from './document-limits.js'
import { invalidRequest } from './errors.js'
import { checkVariables } from './input-limits.js'

/** Small, because a cache counts documents and one can take a megabyte. */
export const CACHED_DOCUMENTS = 100

export interface Parameters {
  readonly query: string
  readonly operationName: string | null
  readonly variables: Record<string, unknown> | null
}

export interface Checked extends Parsed {
  readonly operation: OperationDefinitionNode
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function readParameters(sent: unknown): Parameters {
  if (!isObject(sent))
    throw invalidRequest('Send a JSON object such as {"query": "{ me { id } }"}.')
  const { query, operationName = null, variables = null, extensions = null } = sent
  if (typeof query !== 'string') throw invalidRequest('"query" must be a GraphQL document as text.')
  if (operationName !== null && typeof operationName !== 'string') {
    throw invalidRequest('"operationName" must be text.')
  }
  if (variables !== null && !isObject(variables)) {
    throw invalidRequest('"variables" must be a JSON object.')
  }
  if (extensions !== null && !isObject(extensions)) {
    throw invalidRequest('"extensions" must be a JSON object.')
  }
  return { query, operationName, variables }
}

/** The fields of a selection, with the fragments that lead to them. */
export function selectionsOf(document: DocumentNode, set: SelectionSetNode): SelectionNode[] {
  return set.selections.flatMap((selection) => {
    if (selection.kind === Kind.FIELD) return [selection]
    const fragment =
      selection.kind === Kind.INLINE_FRAGMENT
        ? selection
        : document.definitions
            .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
            .find(({ name }) => name.value === selection.name.value)
    return [selection, ...(fragment ? selectionsOf(document, fragment.selectionSet) : [])]
  })
}

export function countRootFields({ document, operation }: Omit<Checked, 'cost'>): number {
  const selections = selectionsOf(document, operation.selectionSet)
  return selections.filter(({ kind }) => kind === Kind.FIELD).length
}

/** Holds a request to the limits. Its document has yet to be validated, by whatever runs it. */
export type RequestChecker = (parameters: Parameters) => Checked

export function requestChecker(schema: GraphQLSchema): RequestChecker {
  const documents = new QuickLRU<string, Parsed>({ maxSize: CACHED_DOCUMENTS })

  return ({ query, operationName, variables }) => {
    let parsed = documents.get(query)
    if (!parsed) documents.set(query, (parsed = parseWithinLimits(schema, query)))
    const operation = getOperationAST(parsed.document, operationName)
    if (!operation) {
      throw invalidRequest('"operationName" must name one of the operations in the document.')
    }
    checkVariables(operation, variables)
    return { ...parsed, operation }
  }
}
