// Turns schema.graphql into the resolvers' types, and the clients' operations into typed documents.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { codegen } from '@graphql-codegen/core'
import * as typedDocuments from '@graphql-codegen/typed-document-node'
import * as types from '@graphql-codegen/typescript'
import * as operations from '@graphql-codegen/typescript-operations'
import * as resolvers from '@graphql-codegen/typescript-resolvers'
import { parse } from 'graphql'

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
  const names = (await readdir(folder)).filter((name) => name.endsWith('.graphql'))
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
      Stats: '../../rules/player.js#Stats as StoredStats',
      WordList: '../../rules/game.js#ListLabel',
      SharedList: '../../store/shared-lists.js#SharedList as StoredSharedList',
    },
  },
})

for (const client of ['web/graphql', 'api/terminal']) {
  await generate(`${client}/generated/operations.ts`, {
    pluginMap: { operations, typedDocuments },
    documents: await readOperations(client),
    config: {},
  })
}
