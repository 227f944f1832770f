import { truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import t from 'tap'
import writeWorkbook from 'write-excel-file/node'
import { readObscenities } from '../../words/built-in.js'
import { parseWordSource, readWordFile } from '../../words/reading/read-file.js'

const SHEET = [
  ['Woche 3'],
  [],
  ['Wort', 'Tipp', 'Punkte'],
  ['Käse', 'gelb; "mit"\nLöchern', 3],
  ['ja, bitte', '=1+1', 4],
  [true, null, 5],
]
const workbook = await writeWorkbook([
  { sheet: 'First', data: SHEET },
  { sheet: 'Second', data: [['Zweites']] },
  { sheet: 'Empty', data: [] },
]).toBuffer()

/** The workbook with the XML of one part changed. */
function changed(part: string, change: (xml: string) => string) {
  const parts = unzipSync(workbook)
  const xml = change(strFromU8(parts[`xl/${part}.xml`] ?? new Uint8Array()))
  return Buffer.from(zipSync({ ...parts, [`xl/${part}.xml`]: strToU8(xml) }, { level: 1 }))
}
const withRows = (rows: string) =>
  changed('worksheets/sheet1', (xml) => xml.replace('</sheetData>', `${rows}</sheetData>`))

const FILTERED = ['en', 'de', 'es', 'fr', 'pt', 'sv']
const TEXT = 'smörgås\r\nälg\r\n'
const marked = `\ufeff${TEXT}`
const folder = t.testdir({
  'utf-8.txt': TEXT,
  'utf-8-marked.txt': marked,
  'utf-16le.txt': Buffer.from(marked, 'utf16le'),
  'utf-16be.txt': Buffer.from(marked, 'utf16le').swap16(),
  'latin-1.txt': Buffer.from(TEXT, 'latin1'),
  'unmarked.txt': Buffer.from('cat\ndog', 'utf16le'),
  'empty.txt': '',
  'huge.txt': '',
  'russian.txt': 'кот\nя',
  ...Object.fromEntries(
    FILTERED.map((code) => [
      `rude-${code}.txt`,
      ['cat', ...readObscenities(code).offensive].join('\n'),
    ]),
  ),
  'list.xlsx': workbook,
  'list.csv':
    'Woche 3,,\n,,\nWort,Tipp,Punkte\nKäse,"gelb; ""mit"" Löchern",3\n"ja, bitte",=1+1,4\n=TRUE(),,5',
  'workbook.txt': workbook,
  'truths.xlsx': await writeWorkbook([[true], [false], ['Wald']]).toBuffer(),
  'hidden-sheet.xlsx': changed('workbook', (xml) =>
    xml.replace('<sheet ', '<sheet state="hidden" '),
  ),
  'hidden-cells.xlsx': changed('worksheets/sheet1', (xml) =>
    xml
      .replace('<row r="4"', '<row hidden="true" r="4"')
      .replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols><sheetData>'),
  ),
  'old.xls': Buffer.from('d0cf11e0a1b11ae100', 'hex'),
  'open.ods': Buffer.from(
    zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') }, { level: 0 }),
  ),
  'lost.txt': 'tea\ncaf\ufffd',
  'long.txt': 'ox\n'.repeat(1_000_001),
  'wide.txt': 'ox,'.repeat(5_000_001),
  'cut.xlsx': workbook.subarray(0, 500),
  'letter.docx': Buffer.from(zipSync({ 'word/document.xml': strToU8('<p/>') })),
  'padded.xlsx': withRows(' '.repeat(33 * 1024 * 1024)),
  'sparse.xlsx': withRows('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  folder: {},
})
await truncate(join(folder, 'huge.txt'), 32 * 1024 * 1024 + 1)

const read = (name: string, code = 'en') =>
  readWordFile(parseWordSource(`${code}=${join(folder, name)}`))

for (const name of ['utf-8.txt', 'utf-8-marked.txt', 'utf-16le.txt', 'utf-16be.txt']) {
  t.test(`reads ${name}`, async (t) => {
    const { entries, skipped } = await read(name, 'sv')
    t.strictSame(entries, [
      { word: 'smörgås', line: 1 },
      { word: 'älg', line: 2 },
    ])
    t.strictSame(skipped, [])
  })
}

t.test('reads the first sheet of a workbook as the same rows in CSV', async (t) => {
  const reading = await read('list.xlsx', 'de')
  const { entries, skipped, notes } = await read('list.csv', 'de')
  t.strictSame([reading.entries, reading.skipped], [entries, skipped])
  t.strictSame(reading.notes, [
    { message: 'Only the first sheet is read. Left out: Second' },
    ...notes,
  ])
  t.strictSame(await read('workbook.txt', 'de'), reading, 'whatever its name')
  t.strictSame(reading.entries, [
    { word: 'käse', line: 4, spelling: 'Käse', clue: 'gelb; "mit" Löchern' },
    { word: 'ja, bitte', line: 5, clue: '=1+1' },
  ])
  t.has(skipped.at(-1), { line: 6, code: 'NOT_TEXT' }, '"wahr" is stored as a truth value')
})

t.test('a truth value is reported in any language, as what was typed is lost', async (t) => {
  for (const code of ['en', 'de']) {
    const { entries, skipped } = await read('truths.xlsx', code)
    t.strictSame(
      [entries.map(({ word }) => word), skipped.map(({ code }) => code)],
      [['wald'], ['NOT_TEXT', 'NOT_TEXT']],
    )
  }
})

t.test('reads only what the author of a workbook sees', async (t) => {
  t.has(await read('hidden-sheet.xlsx', 'de'), {
    entries: [{ word: 'zweites' }],
    notes: { length: 0 },
  })
  t.strictSame((await read('hidden-cells.xlsx', 'de')).entries, [{ word: 'ja, bitte', line: 5 }])
})

t.test('UTF-8 that has lost a letter costs only that line', async (t) => {
  t.has(await read('lost.txt'), { entries: [{ word: 'tea' }], skipped: [{ code: 'LOST_LETTER' }] })
})

t.test('advises a workbook or "CSV UTF-8" first for an older encoding', async (t) => {
  await t.rejects(read('latin-1.txt'), { message: /CSV UTF-8.*\.xlsx.*iconv -f cp1252/ })
})

t.test('leaves slurs and obscenities out of a file in any built-in language', async (t) => {
  for (const code of FILTERED) {
    const { entries, skipped } = await read(`rude-${code}.txt`, code)
    t.strictSame(entries, [{ word: 'cat', line: 1 }], code)
    t.ok(skipped.some(({ reason }) => reason === 'a slur or obscenity'))
  }
})

const causes = {
  'missing.txt': 'The file cannot be read: no such file or directory.',
  folder: 'This is a folder. Name a file in it.',
  'latin-1.txt': 'This is not UTF-8 text. Save the file as UTF-8',
  'unmarked.txt': 'This is not UTF-8 text. Save the file as UTF-8',
  'cut.xlsx': 'This is not an .xlsx workbook, or it is damaged.',
  'letter.docx': 'This is not an .xlsx workbook, or it is damaged.',
  'padded.xlsx': 'The workbook is too large once unpacked.',
  'sparse.xlsx': 'The workbook is too large once unpacked.',
  'empty.txt': 'The list has no words.',
  'huge.txt': 'The file is over 32 MB.',
  'old.xls': 'This is in the .xls format, which is not read. Save the list as .xlsx',
  'open.ods': 'This is in the .ods format, which is not read. Save the list as .xlsx',
  'russian.txt':
    'The list has no word that can be played. Skipped: a letter outside the alphabet (1), fewer than 2 letters (1). If it is not in English, name its language with LANG=FILE.',
}

for (const [name, cause] of Object.entries(causes)) {
  t.test(`refuses ${name}, naming the file and the cause`, async (t) => {
    await t.rejects(read(name), {
      code: 'BAD_USER_INPUT',
      message: `${join(folder, name)}: ${cause}`,
    })
  })
}

t.test('refuses a file of more lines or cells than a server can play', async (t) => {
  await t.rejects(read('long.txt'), { reason: 'TEXT_TOO_LARGE', message: /over 1,000,000 lines/ })
  await t.rejects(read('wide.txt'), { reason: 'TEXT_TOO_LARGE', message: /over 5,000,000 cells/ })
})

const sources = [
  ['words.txt', 'en', 'words.txt'],
  ['sv=ord.txt', 'sv', 'ord.txt'],
  ['PT-br=a=b.txt', 'pt', 'a=b.txt'],
  ['./a=b.txt', 'en', './a=b.txt'],
  ['C:\\lists\\a=b.txt', 'en', 'C:\\lists\\a=b.txt'],
] as const

for (const [argument, code, path] of sources) {
  t.test(`understands the argument ${argument}`, async (t) => {
    const source = parseWordSource(argument)
    t.strictSame([source.language.code, source.path], [code, path])
  })
}

t.test('refuses an unknown language with the choices, and a missing path', async (t) => {
  t.throws(() => parseWordSource('xx=words.txt'), { message: /no language "xx".*sv \(Swedish\)/ })
  t.throws(() => parseWordSource('sv='), { message: /names no file/ })
})
