// Writes the folder of the version in package.json: npx tsx api/test/releases/record.ts
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, print, visit } from 'graphql'
import Libsql from 'libsql'
import t from 'tap'
import { listOf, startApp } from '../support/app.js'
import { GAME } from '../support/client.js'
import { newPostgresDatabase } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { createList, editList } from '../support/lists.js'
import { play } from '../support/results.js'
import { openRoom } from '../support/rooms.js'

const time = '2026-12-26T12:00:00.000Z'
const now = () => Date.parse(time)

/** Each stores something of one kind, and gives questions about it: who asks, and what. */
async function storeGames(client) {
  const player = client()
  await player.signUp('Spelare å')
  await player.start()
  for (const text of ['z', 'hamster']) await player.guess(text)
  await player.start({ mode: 'DAILY', wordListId: 'builtin/de' })
  await player.giveUp()
  await player.start()
  await player.ask('mutation { takeHint(kind: CLUE) { game { id } } }')
  const daily = 'startGame(options: { mode: DAILY, wordListId: "builtin/de" }) { game { board } }'
  return [
    [player, '{ me { name totalScore stats { wins losses bestStreak winsByAttemptsUsed } } }'],
    [player, `{ myGames { nodes { ${GAME} kind spelling startedAt endedAt } } }`],
    [player, 'mutation { guess(text: "hamster") { message } }'],
    [client(), `mutation { ${daily} giveUp { game { spelling definition } } }`],
  ]
}

async function storeAClass(client) {
  const author = client()
  await author.signUp()
  const entries = [{ word: 'Paris', clue: 'a capital' }]
  const { id, resultsId, version } = await createList(author, { entries, picture: 'SNOWMAN' })
  const pupils = []
  for (const name of ['Ada', 'Ben']) {
    const join = `createGuest(wordListId: "${id}", name: "${name}") { token player { id } }`
    const { token, player } = (await client().ask(`mutation { ${join} }`)).createGuest
    pupils.push({ client: client(token), on: `wordListId: "${id}", playerId: "${player.id}"` })
    await play(client(token), id, ['z', 'parys', 'paris'])
  }
  const [ada, ben] = pupils
  await editList(author, { id, version, entries: [...entries, { word: 'café' }] })
  const { createListCode } = await author.ask(`mutation {
    renameOnList(${ada.on}, name: "Ada L") { __typename }
    removeFromList(${ben.on}) { __typename }
    createListCode(id: "${id}") { code }
  }`)
  const standing = `{ myStanding(wordListId: "${id}") { name isRemoved progress wins misses } }`
  return [
    [
      author,
      `{ mySharedList(id: "${id}") { version wordsAndClues { spelling clue } wordList { picture } } }`,
    ],
    [
      author,
      `{ answers(resultsId: "${resultsId}", word: "paris") { nodes { word wrongLetters wrongWords } } }`,
    ],
    [client(), `{ invitation(code: "${createListCode.code}") { wordList { id name } } }`],
    [ben.client, standing],
    [ada.client, `mutation { startGame(options: { wordListId: "${id}" }) { game { position } } }`],
    [ada.client, 'mutation { guess(text: "cafe") { outcome } }'],
    [ada.client, standing],
  ]
}

async function storeARoom(client, style: string) {
  const room = await openRoom(client(), { style, rounds: 2 })
  const [ann, bo] = [await room.join(client(), 'Ann'), await room.join(client(), 'Bo')]
  const { code, round } = await room.advance()
  await ann.guess('a')
  const state = `phase deadline members { name score hasVoted revealedCount }
    round { number word puzzle { board } votes { letter count } }`
  const guess = `guessInRoom(memberId: "${bo.id}", roundId: "${round.id}", text: "hamster")`
  return [
    [client(), `{ invitation(code: "${code}") { room { id style ${state} } } }`],
    [ann.client, `{ myRoom(id: "${room.id}") { members { vote puzzle { board } } } }`],
    [bo.client, `mutation { ${guess} { outcome room { ${state} } } }`],
  ]
}

/** Fills a database, has it saved, and then gives what it answers. */
async function record(address: string, save: () => void) {
  const lists = [listOf('pets', [{ word: 'hamster', definition: 'a pet', paidClue: 'a pet' }])]
  const writer = await startApp(t, { address, lists, now })
  const questions = [...(await storeGames(writer.client)), ...(await storeAClass(writer.client))]
  for (const style of ['TURNS', 'VOTE', 'RACE'])
    questions.push(...(await storeARoom(writer.client, style)))
  await writer.stop()
  save()

  const reader = await startApp(t, { address, lists: [], now })
  const exchanges = []
  for (const [{ token }, query] of questions)
    exchanges.push({ token, query, data: await reader.client(token).ask(query) })
  await reader.stop()
  return JSON.stringify({ time, exchanges }, null, 2)
}

const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
const folder = join('api/test/releases', version.replace(/\.\d+$/, ''))
const write = (name: string, text: string) => writeFileSync(join(folder, name), `${text}\n`)
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)

const withoutDescriptions = { enter: (_, key) => (key === 'description' ? null : undefined) }
const schema = parse(readFileSync('schema.graphql', 'utf8'))
write('schema.graphql', print(visit(schema, withoutDescriptions)))

const file = newSqliteFile()
const saveFile = () =>
  new Libsql(file).exec(`PRAGMA page_size = 1024; VACUUM INTO '${join(folder, 'games.db')}'`)
write('answers.json', await record(file, saveFile))

const address = await newPostgresDatabase()
function saveDump() {
  const dump = execFileSync('pg_dump', ['--no-owner', '--inserts', address], { encoding: 'utf8' })
  // Without comments and psql's own commands, any client can run it.
  write('postgres.sql', dump.replace(/^(--.*|\\.*|)\n/gm, '').trim())
}
write('postgres-answers.json', await record(address, saveDump))
t.end()
