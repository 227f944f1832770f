// Writes the folder of the version in package.json: npx tsx api/test/releases/record.ts
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, print, visit } from 'graphql'
import Libsql from 'libsql'
import t from 'tap'
import { listOf, startApp } from '../support/app.js'
import { change, CLASS, createClass, showCard } from '../support/classes.js'
import { GAME } from '../support/client.js'
import { newPostgresDatabase } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { createList, editList } from '../support/lists.js'
import { play } from '../support/results.js'
import { mutate, openRoom } from '../support/rooms.js'

const time = '2026-12-31T12:00:00.000Z'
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
    [player, '{ dailyResults(wordListId: "builtin/de") { winsByAttemptsUsed losses } }'],
    [client(), `mutation { ${daily} giveUp { game { spelling definition } } }`],
  ]
}

async function storeAList(client) {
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
    [client(), `{ standings(resultsId: "${resultsId}") { name isRemoved progress wins } }`],
    [ada.client, `mutation { startGame(options: { wordListId: "${id}" }) { game { position } } }`],
    [ada.client, 'mutation { guess(text: "cafe") { outcome } }'],
    [ada.client, standing],
  ]
}

async function storeAClimb(client) {
  const player = client()
  await player.start({ mode: 'CLIMB', wordListId: 'builtin/de' })
  await player.giveUp()
  await player.start({ mode: 'CLIMB', wordListId: 'builtin/fr' })
  await player.guess('e')
  const climb = 'climb { height isOver nextAttempts summit previousBest }'
  return [
    [player, `{ myClimb { ${GAME} ${climb} } myGames { nodes { kind status ${climb} } } }`],
    [player, 'mutation { guess(text: "a") { game { board attemptsLeft } } }'],
  ]
}

/** Ada loses two words, one of them a typo that is then mended, and practises the other. */
async function storeAClass(client) {
  const teacher = client()
  const { id: classId, pupils } = await createClass(teacher, ['Ada', 'Ben'])
  const entries = [{ word: 'separate', clue: 'apart' }, { word: 'necesary' }]
  const { id, version } = await createList(teacher, { entries })
  await change(teacher, 'assignList', { classId, wordListId: id, dueOn: '2027-01-08' })
  const ada = client((await showCard(teacher.url, pupils[0].card)).token)
  for (const guess of ['seperate', 'z']) {
    await ada.start({ wordListId: id })
    await ada.guess(guess)
    await ada.giveUp()
  }
  const practice = await ada.start({ mode: 'PRACTICE' })
  const { word } = await ada.giveUp(practice.id)
  await ada.ask(`mutation { spellWord(gameId: "${practice.id}", text: "${word}") { isRight } }`)
  const own = await teacher.ask(`{ mySharedList(id: "${id}") { wordsAndClues { id } } }`)
  const mended = { word: 'necessary', id: own.mySharedList.wordsAndClues[1].id }
  await editList(teacher, { id, version, entries: [entries[0], mended] })
  await teacher.ask(`mutation { createGuest(wordListId: "${id}", name: "Zelda") { token } }`)

  const missed = 'word played losses wrongWords missedBy practisedBy learntBy'
  return [
    [teacher, `{ myClass(id: "${classId}") { ${CLASS} } }`],
    [teacher, `{ missedWords(classId: "${classId}") { ${missed} } }`],
    [teacher, `{ myGuests { name joinedAt } mySharedList(id: "${id}") { projectorId copyId } }`],
    [ada, '{ me { name className } myAssignments { dueOn standing { played wins misspelt } } }'],
    [ada, '{ myPractice { due learning } myWords { word language clue stage dueAt } }'],
    [client(), `mutation { signInPupil(card: "${pupils[1].card}") { player { name } } }`],
  ]
}

async function storeAStream(client) {
  const host = client()
  const room = await openRoom(host, { style: 'VOTE', hasChat: true })
  const { round } = await room.advance()
  const messages = [{ senderId: '7', name: 'Cy', text: 'hamster' }]
  await mutate(host, 'relayChat', { roomId: room.id, roundId: round.id, messages })
  await mutate(host, 'pauseRoom', { roomId: room.id, isPaused: true })
  const state =
    'phase isPaused deadline chatterCount chatLeaders { name score } round { votedCount }'
  return [
    [host, `{ room(id: "${room.id}") { ${state} } }`],
    [host, `mutation { pauseRoom(roomId: "${room.id}", isPaused: false) { room { ${state} } } }`],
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
  const questions = []
  for (const store of [storeGames, storeAClimb, storeAList, storeAClass, storeAStream])
    questions.push(...(await store(writer.client)))
  for (const style of ['TURNS', 'VOTE', 'RACE'])
    questions.push(...(await storeARoom(writer.client, style)))
  await writer.stop()
  save()

  const reader = await startApp(t, { address, lists: [], now })
  const exchanges = []
  for (const [{ token }, query] of questions)
    exchanges.push({ token, query, data: await reader.client(token).ask(query) })
  const { __type } = await reader
    .client()
    .ask('{ __type(name: "GameKind") { enumValues { name } } }')
  const kindCount = __type.enumValues.length
  await reader.stop()
  return JSON.stringify({ time, kindCount, exchanges }, null, 2)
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
