import { truncate } from 'node:fs/promises'
import { join } from 'node:path'
import t from 'tap'
import { readOffensiveWords } from '../../words/built-in.js'
import { parseWordSource, readWordFile } from '../../words/reading/read-file.js'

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
  'rude.txt': ['cat', ...(await readOffensiveWords())].join('\n'),
  folder: {},
})
await truncate(join(folder, 'huge.txt'), 64 * 1024 * 1024 + 1)

const read = (name: string, code = 'en') =>
  readWordFile(parseWordSource(`${code}=${join(folder, name)}`))

for (const name of ['utf-8.txt', 'utf-8-marked.txt', 'utf-16le.txt', 'utf-16be.txt']) {
  t.test(`reads ${name}`, async (t) => {
    t.strictSame(await read(name, 'sv'), {
      entries: [{ word: 'smörgås' }, { word: 'älg' }],
      skipped: [],
    })
  })
}

t.test('leaves slurs and obscenities out of an English file', async (t) => {
  const { entries, skipped } = await read('rude.txt')
  t.strictSame(entries, [{ word: 'cat' }])
  t.ok(skipped.some(({ reason }) => reason === 'a slur or obscenity'))
})

const causes = {
  'missing.txt': 'The file cannot be read: no such file or directory.',
  folder: 'This is a folder. Name a file in it.',
  'latin-1.txt': 'Line 1 is not UTF-8 text. Save the file as UTF-8',
  'unmarked.txt': 'Line 1 is not UTF-8 text. Save the file as UTF-8',
  'empty.txt': 'The file has no words.',
  'huge.txt': 'The file is over 64 MB.',
  'russian.txt':
    'The file has no playable words. Skipped: a letter outside the alphabet (1), fewer than 2 letters (1). If it is not in English, name its language with LANG=FILE.',
}

for (const [name, cause] of Object.entries(causes)) {
  t.test(`refuses ${name}, naming the file and the cause`, async (t) => {
    await t.rejects(read(name), {
      code: 'BAD_USER_INPUT',
      message: `${join(folder, name)}: ${cause}`,
    })
  })
}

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
  t.throws(() => parseWordSource('pl=słowa.txt'), { message: /no language "pl".*sv \(Swedish\)/ })
  t.throws(() => parseWordSource('sv='), { message: /names no file/ })
})
