import t from 'tap'
import { startApp } from '../support/app.js'
import { manyWords } from './support.js'

const { client } = await startApp(t)

const READ = `query ($text: String!, $language: String! = "en", $columns: ColumnChoice) {
  readList(text: $text, language: $language, columns: $columns) {
    entries { line word spelling clue }
    notes { code values { line column text } message }
    skipped { line text code }
    columns { number name sample role }
    hasHeader
  }
}`
const readList = async (variables: object) => (await client().ask(READ, variables)).readList

t.test('anyone can see how a text would be read', async (t) => {
  const text = 'Englisch;Deutsch;Nr\nbear;Bär;1\nrun;laufen;2\nowl;{{c1::Eule}};3'
  const reading = await readList({ text, language: 'de' })
  t.same(reading.entries, [
    { line: 2, word: 'bär', spelling: 'Bär', clue: 'bear' },
    { line: 3, word: 'laufen', spelling: null, clue: 'run' },
  ])
  t.same(reading.skipped, [{ line: 4, text: '{{c1::Eule}}', code: 'MARKUP' }])
  t.same(reading.columns, [
    { number: 1, name: 'Englisch', sample: ['bear', 'run', 'owl'], role: 'CLUE' },
    { number: 2, name: 'Deutsch', sample: ['Bär', 'laufen', '{{c1::Eule}}'], role: 'WORD' },
    { number: 3, name: 'Nr', sample: ['1', '2', '3'], role: null },
  ])
  t.same(reading.notes.at(-1), {
    code: 'NUMBERS_LEFT_OUT',
    values: { line: null, column: 3, text: 'Nr' },
    message: 'Column 3 (Nr) holds numbers, and is left out.',
  })
  t.equal(reading.hasHeader, true)
})

t.test('nothing playable is an empty result', async (t) => {
  for (const text of ['', 'x']) t.same((await readList({ text })).entries, [])
})

t.test('columns in doubt are offered, and can be chosen', async (t) => {
  const text = 'cat,Katze,chat\nowl,Eule,hibou'
  const { entries, notes, columns } = await readList({ text })
  t.same([entries, notes.at(-1).code, columns.length], [[], 'COLUMNS_UNCLEAR', 3])
  t.has((await readList({ text, columns: { word: 1, clue: 3 } })).entries, [
    { word: 'cat', clue: 'chat' },
    { word: 'owl', clue: 'hibou' },
  ])
})

t.test('a doubt comes with its other reading, and a skipped line with its row', async (t) => {
  const query = `query ($text: String!, $columns: ColumnChoice) {
    readList(text: $text, columns: $columns) {
      separator
      entries { word clue }
      notes { code otherReading { separator word clue header } }
      skipped { word clue isWordPlayed }
    }
  }`
  const text = 'rain-Regen\nsnow-snowy weather\nx-Kreuz'
  const { readList: whole } = await client().ask(query, { text })
  t.has(whole, { separator: '', entries: { length: 3 }, notes: [{ code: 'PUNCTUATION_KEPT' }] })

  const columns = whole.notes[0].otherReading
  t.has((await client().ask(query, { text, columns })).readList, {
    separator: '-',
    entries: [{ word: 'rain', clue: 'Regen' }, { word: 'snow' }],
    notes: [{ code: 'SEPARATOR', otherReading: { separator: '' } }],
    skipped: [{ word: 'x', clue: 'Kreuz', isWordPlayed: false }],
  })
})

t.test('the built-in list of the language has clues for the words that it knows', async (t) => {
  const cluesFor = async (language: string, words: string[]) =>
    (
      await client().ask(
        `{ builtInClues(language: "${language}", words: ${JSON.stringify(words)}) }`,
      )
    ).builtInClues
  const [giraffe, france, unknown] = await cluesFor('en', [' Giraffe', 'France', 'zzyzx'])
  t.match([giraffe, france], [/\w+ \w+/, /\w+ \w+/])
  t.notMatch(giraffe, /giraffe/i)
  t.equal(unknown, null)
  t.notSame(await cluesFor('de', ['Giraffe']), [giraffe])
  t.strictSame(await cluesFor('af', ['giraffe']), [null])
})

t.test('a text of a megabyte is read', async (t) => {
  const text = manyWords(4999)
    .map((word) => `${word},"${'ab '.repeat(60)}"`)
    .join('\n')
  t.equal((await readList({ text })).entries.length, 4999)
})

t.test('the work of a request is bounded', async (t) => {
  await t.rejects(readList({ text: 'cat\n'.repeat(5000) }), /over 5,000 lines/)
  await t.rejects(readList({ text: 'cat '.repeat(5001) }), /over 5,000 words/)
  const once = 'readList(text: "cat") { __typename }'
  await t.rejects(client().ask(`{ a: ${once} b: ${once} }`), /in cost/)
})
