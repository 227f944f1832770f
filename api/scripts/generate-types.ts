// Turns schema.graphql into the resolvers' types, and the clients' operations into typed documents.
import assert from 'node:assert/strict'
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codegen } from '@graphql-codegen/core'
import * as typedDocuments from '@graphql-codegen/typed-document-node'
import * as types from '@graphql-codegen/typescript'
import * as operations from '@graphql-codegen/typescript-operations'
import * as resolvers from '@graphql-codegen/typescript-resolvers'
import { concatAST, Kind, parse, print, separateOperations, stripIgnoredCharacters } from 'graphql'
import type { DocumentNode, OperationDefinitionNode } from 'graphql'

type Options = Parameters<typeof codegen>[0]

const schema = parse(await readFile('schema.graphql', 'utf8'))

async function generate(
  filename: string,
  { pluginMap, documents, config }: Pick<Options, 'pluginMap' | 'documents' | 'config'>,
): Promise<void> {
  const source = await codegen({
    filename,
    schema,
    documents,
    pluginMap,
    plugins: Object.keys(pluginMap).map((name) => ({ [name]: {} })),
    config: { ...config, useTypeImports: true, scalars: { Date: 'string', DateTime: 'string' } },
  })
  await mkdir(dirname(filename), { recursive: true })
  await writeFile(filename, source)
}

async function readOperations(folder: string): Promise<Options['documents']> {
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    name.endsWith('.graphql'),
  )
  return Promise.all(
    names.map(async (name) => {
      const location = join(folder, name)
      return { location, document: parse(await readFile(location, 'utf8')) }
    }),
  )
}

await generate('api/graphql/generated/types.ts', {
  pluginMap: { types, resolvers },
  documents: [],
  config: {
    enumsAsTypes: true,
    immutableTypes: true,
    contextType: '../context.js#Context',
    mappers: {
      Game: '../../rules/view.js#GameView',
      Player: '../../rules/view.js#PlayerView',
      Room: '../../rules/room/view.js#RoomView',
      Round: '../../rules/room/view.js#RoundView',
      Chatter: '../../rules/room/view.js#ChatterView',
      Puzzle: '../../rules/room/view.js#PuzzleView',
      Stats: '../../rules/player.js#Stats as StoredStats',
      WordList: '../../rules/game.js#ListLabel',
      Class: '../../store/classes.js#SchoolClass',
      Assignment: '../../store/classes.js#Assignment as StoredAssignment',
      PracticeWord: '../../store/practice.js#PracticeWord as StoredPracticeWord',
      SharedList: '../../store/shared-lists.js#SharedList as StoredSharedList',
      ListToCopy: '../../store/shared-lists.js#SharedList as StoredSharedList',
    },
  },
})

await generate('api/terminal/generated/operations.ts', {
  pluginMap: { operations, typedDocuments },
  documents: await readOperations('api/terminal'),
  config: {},
})

/** As text, a document is a fraction of its syntax tree's size, and urql brings a parser anyway. */
function constantFor(
  operation: OperationDefinitionNode,
  whole: Record<string, DocumentNode>,
): string {
  const name = operation.name?.value ?? ''
  const document = whole[name]
  assert(name && document, 'Each operation needs a name')
  const type = `Types.${name}${operation.operation.replace(/^./, (first) => first.toUpperCase())}`
  const text = JSON.stringify(stripIgnoredCharacters(print(document)))
  return `export const ${name}Document = /* @__PURE__ */ gql<${type}, ${type}Variables>(${text})\n`
}

/** A module for each file of documents, so that a page loads only those of its own features. */
async function generateForWeb(folder: string, documents: Options['documents']): Promise<void> {
  await generate(`${folder}/types.ts`, { pluginMap: { operations }, documents, config: {} })
  const whole = separateOperations(concatAST(documents.flatMap(({ document }) => document ?? [])))
  const modules = ['types']
  for (const { location = '', document } of documents) {
    const name = basename(location, '.graphql')
    const constants = (document?.definitions ?? [])
      .filter((node) => node.kind === Kind.OPERATION_DEFINITION)
      .map((operation) => constantFor(operation, whole))
    const imports = "import { gql } from '@urql/vue'\nimport type * as Types from './types.js'\n"
    await writeFile(`${folder}/${name}.ts`, imports + constants.join(''))
    modules.push(name)
  }
  const exports = modules.map((name) => `export * from './${name}.js'\n`)
  await writeFile(`${folder}/operations.ts`, exports.join(''))
}

await generateForWeb('web/graphql/generated', await readOperations('web'))
