import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { languageCodes } from '../../../dict/lib/data.js'
import { loadLists } from '../../cli/load-lists.js'
import { languageOf } from '../../rules/language.js'
import { Catalogue } from '../../words/catalogue.js'
import { summarise, WordList } from '../../words/word-list.js'
import { listOf, startApp } from '../support/app.js'
import { newFolder } from '../support/folder.js'

const LISTS = '{ wordLists { id language isBuiltIn } }'
const ENDING = `query ($id: ID!) { game(id: $id) { word board spelling review { steps { candidates } } } }`
const endingOf = async (player, id: string) => (await player.ask(ENDING, { id })).game

t.test('English is the default, unless the operator chose one', async (t) => {
  const builtIn = [
    { id: 'builtin', language: 'en', isBuiltIn: true },
    ...languageCodes()
      .slice(1)
      .map((language) => ({
        id: `builtin/${language}`,
        language,
        isBuiltIn: true,
      })),
  ]
  const listsOn = async (setup) => (await (await startApp(t, setup)).client().ask(LISTS)).wordLists
  t.strictSame(await listsOn({ lists: [] }), builtIn)
  t.strictSame(await listsOn({}), [{ id: 'test', language: 'en', isBuiltIn: false }, ...builtIn])
})

t.test("no name of an operator's file hides a further language", async (t) => {
  const folder = newFolder()
  const names = ['es', 'builtin-es', 'builtin_es']
  for (const name of names) writeFileSync(join(folder, `${name}.txt`), 'gato')
  const { catalogue } = await loadLists(names.map((name) => `es=${join(folder, `${name}.txt`)}`))
  t.same(
    [...names, 'builtin/es'].map((id) => catalogue.find(id).size > 1),
    [false, false, false, true],
  )
})

t.test('a further list is read for its first game, and not to be listed', async (t) => {
  const [german, entries] = [languageOf('de'), [{ word: 'hund' }]]
  let reads = 0
  const further = new WordList('further', 'Deutsch', german, {
    summary: summarise(entries, german),
    readEntries: () => (reads++, entries),
    separate: [],
  })
  const catalogue = new Catalogue([], [listOf('builtin', ['dog']), further])
  const player = (await startApp(t, { catalogue })).client()
  await player.ask('{ wordLists { name size categories alphabet } }')
  t.equal(reads, 0)
  await player.start({ wordListId: 'further' })
  await player.start({ wordListId: 'further' })
  t.equal(reads, 1)
})

t.test('a built-in word has a clue, and is spelt out at the end', async (t) => {
  const player = (await startApp(t, { random: () => 0 })).client()
  const { id } = await player.start({ wordListId: 'builtin/de', category: 'tiere' })
  const { takeHint } = await player.ask('mutation { takeHint(kind: CLUE) { game { clue } } }')
  t.equal((await endingOf(player, id)).spelling, null)

  t.equal((await player.giveUp()).definition, takeHint.game.clue)
  t.has(await endingOf(player, id), { word: 'adler', spelling: 'Adler' })
})

t.test('an evil game ends with the spelling of its last word', async (t) => {
  const cities = ['Bern', 'Bonn'].map((spelling) => ({ word: spelling.toLowerCase(), spelling }))
  const player = (
    await startApp(t, { lists: [listOf('cities', cities)], random: () => 0 })
  ).client()
  const { id } = await player.start({ mode: 'EVIL' })
  await player.guess('e')
  await player.guess('BONN')
  t.has(await endingOf(player, id), { word: 'bonn', board: 'bonn', spelling: 'Bonn' })
})

t.test('countries and phrases are played and reviewed among themselves', async (t) => {
  const player = (await startApp(t, { lists: [], random: () => 0 })).client()
  const { id } = await player.start({ category: 'countries' })
  await player.guess('afghanistan')
  t.strictSame(await endingOf(player, id), {
    word: 'afghanistan',
    board: 'afghanistan',
    spelling: 'Afghanistan',
    // With Netherlands, Philippines and Switzerland.
    review: { steps: [{ candidates: 4 }] },
  })

  t.match((await player.start({ category: 'phrases', difficulty: 'HARD' })).board, /^-+ -/)
  await player.start({ category: 'countries', mode: 'EVIL' })
  t.equal((await player.guess('afghanistan')).outcome, 'MISS')
})

t.test('a digraph is offered to clients, and costs nothing as a guess', async (t) => {
  const player = (await startApp(t, { lists: [listOf('nl', ['ijsbeer'], 'nl')] })).client()
  t.same((await player.ask('{ wordList(id: "nl") { digraphs } }')).wordList.digraphs, ['ij'])
  const { id } = await player.start()
  await t.rejects(player.guess('IJ'), {
    code: 'INVALID_GUESS',
    reason: 'DIGRAPH',
    values: { letters: 'ij' },
  })
  t.has(await player.game(id), { version: 1, attemptsLeft: 10 })
})

t.test('a room on a built-in list keeps out the obscenities of its language', async (t) => {
  const { client } = await startApp(t)
  const { createRoom } = await client().ask(
    'mutation { createRoom(options: { wordListId: "builtin/es" }) { room { id digraphs } } }',
  )
  t.same(createRoom.room.digraphs, [])
  const JOIN =
    'mutation ($id: ID!, $name: String!) { joinRoom(roomId: $id, name: $name) { token } }'
  const join = (name: string) => client().ask(JOIN, { id: createRoom.room.id, name })
  await t.rejects(join('El Cabrón'), { reason: 'NAME_OBSCENE' })
  await t.resolves(join('Gato Negro'))
})
