import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { buildSchema, type GraphQLSchema } from 'graphql'

export async function loadSchema(): Promise<GraphQLSchema> {
  return buildSchema(await readFile(createRequire(import.meta.url).resolve('#schema'), 'utf8'))
}
