import { buildSchema } from 'graphql'
import { createClient } from 'graphql-ws'
import { readFileSync } from 'node:fs'
import t from 'tap'
import { WebSocket } from 'ws'
import { findRemovable } from '../../play/moderation.js'
import { startApp } from '../support/app.js'
import { everyField } from '../support/every-field.js'
import { createList, editList } from '../support/lists.js'
import { followResults, play, readAnswers } from '../support/results.js'
import { socketUrl } from '../support/subscribers.js'

const PROJECTED = everyField(
  buildSchema(readFileSync('schema.graphql', 'utf8')).getType('ProjectorUpdate'),
)
const COPY = `query ($copyId: ID!) {
  listToCopy(copyId: $copyId) { maxAttempts wordList { picture } wordsAndClues { word } }
}`

const { client, database, url } = await startApp(t)
const [author, ada] = [client(), client()]
await author.signUp()
const adaId = await ada.signUp('Ada')
const { id, resultsId } = await createList(author, { entries: [{ word: 'ice cream' }] })
const { projectorId, copyId } = (
  await author.ask(`{ mySharedList(id: "${id}") { projectorId copyId } }`)
).mySharedList

function project(t, projectorId: string) {
  const socket = createClient({ url: socketUrl(url), webSocketImpl: WebSocket, retryAttempts: 0 })
  t.teardown(() => socket.dispose())
  const query = `subscription { projectorUpdated(projectorId: "${projectorId}") { ${PROJECTED} } }`
  const events = socket.iterate({ query })
  return async () => (await events.next()).value
}

await t.test('nothing that a projector gets leads to a word or a guess', async (t) => {
  const game = await ada.start({ wordListId: id })
  await play(ada, id, ['c', 'ise creem'])
  await ada.giveUp()
  const next = project(t, projectorId)
  const update = (await next()).data.projectorUpdated
  t.has(update, {
    standings: [{ name: 'Ada', progress: 1, wins: 0 }],
    boards: [{ status: 'LOST', misses: 1 }],
  })
  t.equal(update.boards[0].lettersFound.map(Number).join(''), '01010000')
  t.notMatch(JSON.stringify(update), RegExp([resultsId, adaId, game.id, 'cre[ae]m'].join('|')))

  const [{ tileId }] = update.standings
  for (const seen of [projectorId, tileId, id]) {
    t.equal(await readAnswers(client(), { resultsId: seen }), undefined)
    await t.rejects(followResults(t, url, seen), /nothing to watch/)
    t.same(await client().ask(`{ player(id: "${seen}") { id } }`), { player: null })
    t.same(await client().ask(COPY, { copyId: seen }), { listToCopy: null })
  }
  for (const other of [id, `${id}_`, copyId]) {
    t.match((await project(t, other)()).errors, [{ message: /nothing to watch/ }])
  }

  const code = `mutation { createListCode(id: "${id}", resultsId: "${projectorId}") { code } }`
  t.match(await client().ask(code), { createListCode: { code: /^\d{8}$/ } })
  const rename = `mutation {
    renameOnList(wordListId: "${id}", playerId: "${tileId}", name: "Ada L") { standing { name } }
  }`
  await t.rejects(ada.ask(rename), { reason: 'NOT_YOUR_LIST' })
  await author.ask(rename)
  t.has((await next()).data.projectorUpdated.standings, [{ tileId, name: 'Ada L' }])
})

await t.test('an operator finds the list by either link', async (t) => {
  for (const key of [projectorId, copyId]) t.has(await findRemovable(database, key), { id })
})

await t.test('a copy has the words as they are now, until the list is deleted', async (t) => {
  await editList(author, { id, version: 1, entries: [{ word: 'scone' }], maxAttempts: 4 })
  t.same((await client().ask(COPY, { copyId })).listToCopy, {
    maxAttempts: 4,
    wordList: { picture: 'SNOWMAN' },
    wordsAndClues: [{ word: 'scone' }],
  })
  t.equal(await readAnswers(client(), { resultsId: copyId }), undefined)
  await author.ask(`mutation { deleteSharedList(id: "${id}") { deletedId } }`)
  t.same(await client().ask(COPY, { copyId }), { listToCopy: null })
})
