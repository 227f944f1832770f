import fc from 'fast-check'
import t from 'tap'
import { LANGUAGES, languageOf } from '../../rules/language.js'
import { foreignLetterIn, lettersOf, normalise } from '../../rules/letters.js'
import { Refusal } from '../../rules/refusal.js'
import { atOnce } from '../../rules/solver/pausable.js'
import { judgeRows } from '../../words/reading/read-text.js'
import { summariseSkipped } from '../../words/reading/report.js'
import { entriesOf, manyWords, read, readWordText } from './support.js'

const reasonsOf = (...args: Parameters<typeof read>) =>
  read(...args).skipped.map(({ text, reason }) => `${text}: ${reason}`)

t.test('skips what cannot be played, and says why', async (t) => {
  t.strictSame(reasonsOf(`cat\nx\n1984\n${'a'.repeat(61)}\n${'b'.repeat(60)}\nкот\nd\x07og`), [
    'x: fewer than 2 letters',
    '1984: fewer than 2 letters',
    `${'a'.repeat(61)}: over 60 characters`,
    'кот: a letter outside the alphabet',
    'dog: an unprintable character',
  ])
})

t.test('skips a possessive only in a spelling dictionary that has its stem', async (t) => {
  const text = ["cat's\nCat\ndog’s\nbees\nbees'\nit\nit's", ...manyWords(1000)].join('\n')
  t.strictSame(reasonsOf(text), [
    "cat's: a possessive of another entry",
    'Cat: a name or abbreviation',
    "bees': a possessive of another entry",
  ])
  t.strictSame(reasonsOf(text, 'nl'), [], 'a Dutch plural is none')
  t.strictSame(entriesOf("girl\ngirl's\ngirls\ngirls'"), ['girl', "girl's", 'girls', "girls'"])
})

t.test('skips offensive words of the list’s language, alone or in a phrase', async (t) => {
  const text = 'Piss\npíss off\npissoir\npiss-poor'
  t.strictSame(read(text, 'en', true).entries, [{ word: 'pissoir', line: 3 }])
  t.equal(read(text, 'nl', true).entries.length, 4)
  t.equal(read(text).entries.length, 4)
})

t.test(
  'drops the stress marks of Ukrainian, but not the accent of a Macedonian letter',
  async (t) => {
    t.strictSame(entriesOf('Украї\u0301на', 'uk'), ['україна'])
    t.strictSame(entriesOf('ноќ', 'mk'), ['ноќ'])
  },
)

t.test('skips names and abbreviations only in an English spelling dictionary', async (t) => {
  const names = ['Paris', 'e.g', '10th', 'r&d']
  const dictionary = [...names, ...manyWords(997)].join('\n')
  t.strictSame(
    reasonsOf(dictionary),
    names.map((name) => `${name}: a name or abbreviation`),
  )
  t.strictSame(reasonsOf([...names, ...manyWords(996)].join('\n')), [], '1,000 entries')
  t.strictSame(reasonsOf(dictionary.toUpperCase()), [], 'mostly in capitals')
  t.strictSame(reasonsOf(dictionary, 'de'), [], 'German nouns have capitals')
})

t.test('merges duplicates, but not words that only play alike', async (t) => {
  t.strictSame(entriesOf('cote\ncôté\nCÔTÉ\nco\u0302te\u0301', 'fr'), ['cote', 'côté'])
  t.strictSame(entriesOf("well\nwe'll\nwe’ll\nre-sign\nre‑sign\nresign"), [
    'well',
    "we'll",
    're-sign',
    'resign',
  ])
})

t.test('finds every duplicate, in a list of any order', async (t) => {
  const words = fc.array(fc.constantFrom(...manyWords(12)), { maxLength: 40 })
  const property = fc.property(words, (list) => {
    return entriesOf(list.join('\n')).join() === [...new Set(list)].join()
  })
  t.doesNotThrow(() => fc.assert(property))
})

t.test('a merged entry has the first clue and every category', async (t) => {
  const text = 'word,clue,category\nbat,,Animals\nBat,It flies,Night\nbat,It hits,Sport'
  t.strictSame(entriesOf(text), ['bat = It flies [animals, night, sport]'])
  t.strictSame(reasonsOf(text), ['bat: It hits: a second clue for the same word'])
})

t.test('a clue is never cut short', async (t) => {
  const text = `cat,${'é'.repeat(300)}\ndog,${'é'.repeat(301)}`.normalize('NFD')
  t.strictSame(entriesOf(text), [`cat = ${'é'.repeat(300)}`, 'dog'])
  t.has(read(text).skipped, [{ word: 'dog', code: 'LONG_CLUE', isWordPlayed: true }])
})

t.test('a clue loses control characters and keeps its emoji', async (t) => {
  t.strictSame(entriesOf('cook,A\x07 \u202e👩‍🍳\ud800'), ['cook = A 👩‍🍳'])
})

const capitals = {
  sv: ['SMÖRGÅS', 'smörgås'],
  de: ['Straße', 'straße'],
  es: ['NIÑO', 'niño'],
  fr: ['ŒUF', 'œuf'],
  it: ['CITTÀ', 'città'],
  pt: ['CORAÇÃO', 'coração'],
  nl: ['Ĳsje', 'ijsje'],
  tr: ['IŞIK İZİ', 'ışık izi'],
  el: ['ΚΌΣΜΟΣ', 'κόσμος'],
  ru: ['ЁЛКА', 'ёлка'],
}

for (const [code, [typed = '', word]] of Object.entries(capitals)) {
  t.test(`reads ${typed} in ${code}`, async (t) => t.strictSame(entriesOf(typed, code), [word]))
}

t.test('skips a word with markup left in it', async (t) => {
  const marked = ['An {{c1::owl}} hoots.', 'owl/////a night bird', '<i>fox</i>', 'hen[sound:a.mp3]']
  t.strictSame(
    reasonsOf([...marked, 'and/or', 'rock & roll'].join('\n')),
    marked.map((text) => `${text}: leftover markup`),
  )
})

t.test('leaves out a note in brackets after a word', async (t) => {
  t.strictSame(entriesOf('aider [qqn]\tto help\nlaver (se) (v.)\tto wash (oneself)', 'fr'), [
    'aider = to help',
    'laver = to wash (oneself)',
  ])
  t.strictSame(entriesOf('go (went, gone)\nwalk\njump'), ['go', 'walk', 'jump'])
})

t.test('leaves no space where something was taken off a word', async (t) => {
  t.strictSame(entriesOf('" - cat["]'), ['- cat'])
  t.strictSame(entriesOf('**cat **'), ['cat'])
})

t.test('leaves out Russian stress marks, and keeps й and ё', async (t) => {
  t.strictSame(entriesOf('молоко\u0301\nча\u0301йник\nве\u0300тер\nёж', 'ru'), [
    'молоко',
    'чайник',
    'ветер',
    'ёж',
  ])
})

t.test('keeps a word as written, unless the list is all in capitals', async (t) => {
  const spellings = (text: string) => read(text, 'de').entries.map(({ spelling }) => spelling)
  t.strictSame(spellings('1. Ba\u0308r\n2. laufen\n3. "der Hund"'), ['Bär', undefined, 'der Hund'])
  t.strictSame(spellings('Paris'), ['Paris'])
  t.strictSame(spellings('laufen\nLaufen'), [undefined], 'the first mention counts')
  t.strictSame(spellings('Bär\nParis'), ['Bär', 'Paris'])
  t.strictSame(spellings('BÄR\nLAUFEN'), [undefined, undefined])
  t.strictSame(spellings('STRAßE'), [undefined])
})

t.test('judges rows as they were typed', async (t) => {
  const words = ['Mission: Impossible', 'word', '1. cat, dog', 'laver (se)', 'x', ' WORD ', 'a\nb']
  const { entries, skipped } = atOnce(
    judgeRows(
      words.map((word, at) => ({ word, clue: at === 1 ? 'clue; "or - not' : null })),
      languageOf('en'),
    ),
  )
  t.strictSame(entries, [
    { word: 'mission: impossible', line: 1, spelling: 'Mission: Impossible' },
    { word: 'word', line: 2, clue: 'clue; "or - not' },
    { word: '1. cat, dog', line: 3 },
    { word: 'laver (se)', line: 4 },
    { word: 'a b', line: 7 },
  ])
  t.has(skipped, [{ line: 5, code: 'TOO_SHORT' }])
})

t.test('skips a line of any length, and reads on', async (t) => {
  for (const line of ['α'.repeat(9_000_000), `a${'\u0301\u0316'.repeat(500_000)}`]) {
    for (const above of ['', 'word,clue\n', '#separator:tab\n', '2\nox/S\n']) {
      const { entries, skipped } = read(`${above}${line}\ncat`)
      t.same([entries.at(-1)?.word, skipped.at(-1)?.code], ['cat', 'TOO_LONG'])
    }
    t.has(read(line).skipped, [{ line: 1, code: 'TOO_LONG' }])
  }
})

t.test('keeps the first 10,000 skipped lines, and counts all', async (t) => {
  const { skipped, skipCounts } = read('x\n'.repeat(10_005))
  t.same([skipped.length, skipCounts.get('TOO_SHORT')], [10_000, 10_005])
})

t.test('summarises the reasons, commonest first', async (t) => {
  t.equal(
    summariseSkipped(read(`кот\n${'x\n'.repeat(1200)}`).skipCounts),
    'fewer than 2 letters (1,200), a letter outside the alphabet (1)',
  )
})

t.test('refuses more lines than the caller allows', async (t) => {
  const options = { language: languageOf('en'), limits: { lines: 2, cells: 40 } }
  t.equal(readWordText('cat\ndog', options).entries.length, 2)
  t.throws(() => readWordText('cat\ndog\nemu', options), { message: /over 2 lines/ })
  t.throws(() => readWordText('cat, dog, emu', options), { message: /over 2 words/ })
  t.throws(() => readWordText(','.repeat(50), options), { message: /over 40 cells/ })
})

t.test('any text is refused, or gives clean words that can be won', async (t) => {
  const piece = fc.oneof(
    fc.constantFrom(...'\n\n\t,;|"/-.: 1İß¨ﬃ\u200b\u0301\x1b\ud800', 'word', 'clue', 'cat', 'кот'),
    fc.constantFrom(...'()[]—', ' - ', '**', '\n|-|-|\n', '#html:true\n', '&#0;', '["', 'German'),
    fc.constantFrom('\n> ', '\n  - ', '\n: ', '## ', '  ', 'Week 3', 'en', 'a b c'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  const property = fc.property(
    fc.array(piece, { maxLength: 30, size: 'max' }),
    fc.constantFrom(...LANGUAGES),
    (pieces, language) => {
      try {
        return readWordText(pieces.join(''), { language }).entries.every(
          ({ word, clue = '' }) =>
            word === normalise(word, language) &&
            lettersOf(word).length >= 2 &&
            foreignLetterIn(word, language) === undefined &&
            !/^ | $| {2}|[\p{Cc}\p{Cf}\p{Cs}]/u.test(word) &&
            !/[\p{Cc}\p{Cs}]/u.test(clue),
        )
      } catch (error) {
        return error instanceof Refusal
      }
    },
  )
  t.doesNotThrow(() => fc.assert(property, { numRuns: 5000 }))
})
