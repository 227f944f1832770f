// Turns schema.graphql into the resolvers' types, and the clients' operations into typed documents.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codegen } from '@graphql-codegen/core'
import * as typedDocuments from '@graphql-codegen/typed-document-node'
import * as types from '@graphql-codegen/typescript'
import * as operations from '@graphql-codegen/typescript-operations'
import * as resolvers from '@graphql-codegen/typescript-resolvers'
import { Kind, parse } from 'graphql'

type Options = Parameters<typeof codegen>[0]

const schema = parse(await readFile('schema.graphql', 'utf8'))

async function generate(
  filename: string,
  { pluginMap, documents, config }: Pick<Options, 'pluginMap' | 'documents' | 'config'>,
  heading = '',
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
  await writeFile(filename, heading + source)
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

/** A module for each file of documents, so that a page loads only those of its own features. */
async function generateForWeb(folder: string, documents: Options['documents']): Promise<void> {
  await generate(`${folder}/types.ts`, { pluginMap: { operations }, documents, config: {} })
  const modules = ['types']
  for (const file of documents) {
    const name = basename(file.location ?? '', '.graphql')
    const externalFragments = documents
      .flatMap((other) => (other === file ? [] : (other.document?.definitions ?? [])))
      .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
      .map((node) => ({
        node,
        name: node.name.value,
        onType: node.typeCondition.name.value,
        isExternal: true,
      }))
    const config = { externalFragments, importOperationTypesFrom: 'Types' }
    await generate(
      `${folder}/${name}.ts`,
      { pluginMap: { typedDocuments }, documents: [file], config },
      "import type * as Types from './types.js'\n",
    )
    modules.push(name)
  }
  const exports = modules.map((name) => `export * from './${name}.js'\n`)
  await writeFile(`${folder}/operations.ts`, exports.join(''))
}

await generateForWeb('web/graphql/generated', await readOperations('web'))
