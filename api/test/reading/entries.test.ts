import fc from 'fast-check'
import t from 'tap'
import { LANGUAGES, languageOf } from '../../rules/language.js'
import { foreignLetterIn, lettersOf, normalise } from '../../rules/letters.js'
import { Refusal } from '../../rules/refusal.js'
import { readWordText } from '../../words/reading/read-text.js'
import { summariseSkipped } from '../../words/reading/skipped.js'
import { entriesOf, manyWords, read } from './support.js'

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

t.test('skips a possessive only if its stem is in the list', async (t) => {
  const text = "cat's\nCat\ndog’s\nbees\nbees'\nit\nit's"
  t.strictSame(entriesOf(text), ['cat', 'dog’s', 'bees', 'it', "it's"])
  t.strictSame(entriesOf("auto\nauto's", 'nl'), ['auto', "auto's"], 'a Dutch plural is none')
})

t.test('skips offensive words in English, alone or in a phrase', async (t) => {
  const text = 'Darn\ndárn it\ndarning\ndarn-fool'
  t.strictSame(read(text, 'en', ['darn']).entries, [{ word: 'darning' }])
  t.equal(read(text, 'nl', ['darn']).entries.length, 4)
  t.equal(read(text).entries.length, 4)
})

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

t.test('a merged entry has the first clue and every category', async (t) => {
  const text = 'word,clue,category\nbat,,Animals\nBat,It flies,Night\nbat,It hits,Sport'
  t.strictSame(entriesOf(text), ['bat = It flies [animals, night, sport]'])
  t.strictSame(reasonsOf(text), ['bat: a second clue for the same word'])
})

t.test('a clue is never cut short', async (t) => {
  const text = `cat,${'é'.repeat(300)}\ndog,${'é'.repeat(301)}`.normalize('NFD')
  t.strictSame(entriesOf(text), [`cat = ${'é'.repeat(300)}`])
  t.strictSame(reasonsOf(text), ['dog: a clue of over 300 characters'])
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

t.test('summarises the reasons, commonest first', async (t) => {
  t.equal(
    summariseSkipped(read(`кот\n${'x\n'.repeat(1200)}`).skipped),
    'fewer than 2 letters (1,200), a letter outside the alphabet (1)',
  )
})

t.test('refuses more lines than the caller allows', async (t) => {
  const options = { language: languageOf('en'), maxLines: 2 }
  t.equal(readWordText('cat\ndog', options).entries.length, 2)
  t.throws(() => readWordText('cat\ndog\nemu', options), { message: /over 2 lines/ })
  t.throws(() => readWordText('cat, dog, emu', options), { message: /over 2 words/ })
  t.throws(() => readWordText(','.repeat(50), options), { message: /over 40 cells/ })
})

t.test('any text is refused, or gives clean words that can be won', async (t) => {
  const piece = fc.oneof(
    fc.constantFrom(...'\n\n\t,;|"/-.: 1İß¨ﬃ\u200b\u0301\x1b\ud800', 'word', 'clue', 'cat', 'кот'),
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
