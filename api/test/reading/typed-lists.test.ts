import t from 'tap'
import { entriesOf, manyWords, read } from './support.js'

const WORDS = ['apple', 'ice cream', 'café']

const sameList = {
  plain: 'apple\nice cream\ncafé\n',
  'Windows line ends': 'apple\r\nice cream\r\ncafé',
  'old Mac line ends': 'apple\rice cream\rcafé\r',
  "a word processor's line breaks": 'apple\vice cream\u2028café',
  'a byte-order mark': '\ufeffapple\nice cream\ncafé',
  'blank rows and stray spaces': '\n  apple \n\n \t\nice \u00a0 cream\t\n\tcafé\n\n',
  'terminal colours': '\x1b[32mapple\x1b[0m\nice cream\ncafé',
  'a Markdown fence': '```text\napple\nice cream\ncafé\n```',
  capitals: 'Apple\nICE CREAM\nCAFÉ',
  'decomposed accents': 'apple\nice cream\ncafe\u0301',
  'invisible characters': 'ap\u00adple\u200b\n\u202aice cream\u202c\ncafé',
  'numbers with dots': '1. apple\n2. ice cream\n10.café',
  'numbers with brackets': '1) apple\n(2) ice cream\n#3 café',
  'numbers with dashes': '1 - apple\n2 - ice cream\n3 - café',
  'numbers with hyphens': '1-apple\n2-ice cream\n3-café',
  'numbers with hyphens and spaces': '1- apple\n2.- ice cream\n3- café',
  'a first number that was not copied': 'Apple\n2. ice cream\n3. café',
  'stars with no space': '*apple\n*ice cream\ncafé',
  'bare numbers': '1 apple\n2 ice cream\n3 café',
  'numbers and tabs': '1.\tapple\n2.\tice cream\n3.\tcafé',
  'numbers in a column': '1,apple\n2,ice cream\n3,café',
  'numbers along a line': '1. apple 2. ice cream 3. café',
  "a worksheet's columns": '1. apple\t2. ice cream\n3. café',
  letters: 'a. apple\nb. ice cream\nc. café',
  'Roman numerals': 'i. apple\nii. ice cream\niii. café',
  bullets: '• apple\n◦ ice cream\n\uf0b7\tcafé',
  "Word's second level of bullets": 'o\tapple\no\tice cream\no\tcafé',
  Markdown: '# Week 3\n\n- apple\n* ice cream\n- [x] café',
  'a title above numbers': 'Spelling\n1. apple\n2. ice cream\n3. café',
  'headings with colons': 'Fruit:\napple\nTreats:\nice cream\ncafé',
  'a header': 'Word\napple\nice cream\ncafé',
  'a title and a header': 'Week 3\n\nWords\napple\nice cream\ncafé',
  'one line with commas': 'apple, ice cream,café\n',
  'one line with semicolons': 'apple; ice cream; café',
  'one row of a spreadsheet': 'apple\tice cream\tcafé',
  'one line as a sentence': 'Week 3: apple, ice cream, and café.',
  'a title above one line': 'Week 3 words\napple, ice cream, café',
  'commas at the ends of lines': 'apple,\nice cream,\ncafé',
  quotes: '"apple"\n“ice cream”\n"café"',
  'a title and a blank line': 'Week 3 spellings\n\napple\nice cream\ncafé',
  'counts after spaces': 'apple 912\nice cream 1,407\ncafé',
  'counts after commas': 'apple, 912\nice cream, 407\ncafé, 88',
  emphasis: '**apple**\n_ice cream_\n`café`',
  JSON: '[\n  "apple",\n  "ice cream", "caf\\u00e9"\n]\n',
  'JSON in a fence': '```json\n// fruit\n["apple", "ice cream", "café"]\n```',
  Hunspell: '3\napple/SM\n\ta comment\nice cream/1,2 po:noun\ncafé\tpo:noun',
}

for (const [form, text] of Object.entries(sameList)) {
  t.test(`reads a list with ${form}`, async (t) => t.strictSame(entriesOf(text), WORDS))
}

const asMeant: [string, string[]][] = [
  ['', []],
  ['ice cream', ['ice cream']],
  ['word', ['word']],
  ['Hello, world', ['hello, world']],
  ['"Mission: Impossible"', ['mission: impossible']],
  ['cat: a small pet', ['cat = a small pet']],
  ['Jaws\nMission: Impossible\nUp', ['jaws', 'mission: impossible', 'up']],
  ['giraffe\nice cream - a cold treat\nwalrus', ['giraffe', 'ice cream = a cold treat', 'walrus']],
  ['giraffe\nowl = a bird\nwalrus', ['giraffe', 'owl = a bird', 'walrus']],
  ['giraffe\nowl—a night bird\nwalrus', ['giraffe', 'owl = a night bird', 'walrus']],
  ['so long\nhello, world - a greeting\nbye', ['so long', 'hello, world = a greeting', 'bye']],
  ['cat: a pet\nfox: sly\nowl - a bird', ['cat = a pet', 'fox = sly', 'owl = a bird']],
  ['cat- a pet\nowl -a bird\nice-cream', ['cat = a pet', 'owl = a bird', 'ice-cream']],
  ['cat—a pet\nowl—a bird', ['cat = a pet', 'owl = a bird']],
  ['cat–pet\nowl–bird', ['cat = pet', 'owl = bird']],
  ['Bose–Einstein condensate\nquark', ['bose–einstein condensate', 'quark']],
  ['pre- and post-war', ['pre- and post-war']],
  ['- **cat:** a pet\n- **owl**: a **night** bird', ['cat = a pet', 'owl = a night bird']],
  ['Week 3 - birds\n\nowl\nhen', ['owl', 'hen']],
  ['Birds\n\nowl\nhen', ['owl', 'hen']],
  ['Our pets\n\ncat - a pet\nowl - a bird', ['cat = a pet', 'owl = a bird']],
  ['Week 3 spellings\ncat,a pet\nowl,a bird', ['cat = a pet', 'owl = a bird']],
  ['Animals;\ncat;a pet\nowl;a bird', ['cat = a pet', 'owl = a bird']],
  ['Unit 2\t\nMrs Smith\t\n\t\nCat\ta pet\nOwl\ta bird', ['cat = a pet', 'owl = a bird']],
  ['Our pets\ncat - a pet\nowl - a bird', ['cat = a pet', 'owl = a bird']],
  ['Spellings: week 3\nisland\nyacht - a boat', ['island', 'yacht = a boat']],
  ['giraffe\ncat - a pet\nowl - a bird', ['giraffe', 'cat = a pet', 'owl = a bird']],
  ['Cat,a pet\nGiraffe,\nOwl,a bird', ['cat = a pet', 'giraffe', 'owl = a bird']],
  ['Apollo 11\nArea 51\nCatch 22', ['apollo 11', 'area 51', 'catch 22']],
  ['world war 1\nworld war 2\ncold war', ['world war 1', 'world war 2', 'cold war']],
  ['und 912\nHaus 407\nder 88', ['und', 'haus', 'der']],
  ['Paris\ncat\nowl - a bird\nhen - a fowl', ['paris', 'cat', 'owl = a bird', 'hen = a fowl']],
  ['cat → a pet\nowl -> a bird\nhen', ['cat = a pet', 'owl = a bird', 'hen']],
  ['ice cream\n\nowl\nhen', ['ice cream', 'owl', 'hen']],
  [
    'Break a leg\n\nEasy does it\nBetter late than never',
    ['break a leg', 'easy does it', 'better late than never'],
  ],
  ['Apollo 11\n\nMars\n\nVenus', ['apollo 11', 'mars', 'venus']],
  ['Apollo 11\nMars\nVenus', ['apollo 11', 'mars', 'venus']],
  ['Hastings - 1066\nWaterloo - 1815', ['hastings = 1066', 'waterloo = 1815']],
  ['    912 river\n     88 stone\ncloud', ['river', 'stone', 'cloud']],
  [
    'lantern meadow pebble walnut harbour thimble orchard saddle kettle',
    'lantern meadow pebble walnut harbour thimble orchard saddle kettle'.split(' '),
  ],
  ['It was a bright cold day and all the clocks in the town were striking.', []],
  ['10,000 Maniacs', ['10,000 maniacs']],
  ['"lock, stock, and barrel"', ['lock, stock, and barrel']],
  ['cat,a small pet', ['cat = a small pet']],
  ['cat; small, furry, proud', ['cat = small, furry, proud']],
  ['cat\tsmall, furry, proud', ['cat = small, furry, proud']],
  ['cat - small, furry, proud', ['cat = small, furry, proud']],
  ['cat,"small, furry, proud"', ['cat = small, furry, proud']],
  ['word, world, work', ['word', 'world', 'work']],
  ['question, answer, reply, ask', ['question', 'answer', 'reply', 'ask']],
  ['easy come, easy go\nbreak a leg\nso long', ['easy come, easy go', 'break a leg', 'so long']],
  ['"hello, world"\nice cream', ['hello, world', 'ice cream']],
  ['Word\nbird\nthird', ['bird', 'third']],
  ['bird\nword\nthird', ['bird', 'word', 'third']],
  ['answer\nbecause\nfriend', ['answer', 'because', 'friend']],
  ['clue\nblue\ntrue', ['clue', 'blue', 'true']],
  ['101 Dalmatians\n12 Monkeys', ['101 dalmatians', '12 monkeys']],
  ['E. coli\nT. rex', ['e. coli', 't. rex']],
  ['o gato\no rato', ['o gato', 'o rato']],
  ['and/or\nkm/h', ['and/or', 'km/h']],
  [
    '1. cat - a pet - small\n2. well-known - famous',
    ['cat = a pet - small', 'well-known = famous'],
  ],
  ['cat: small, furry\ndog: It barks', ['cat = small, furry', 'dog = It barks']],
  ['cat – a pet\ndog - it barks\nemu — a bird', ['cat = a pet', 'dog = it barks', 'emu = a bird']],
  ['cat\tFinish this:\ndog\t#1 friend', ['cat = Finish this:', 'dog = #1 friend']],
  ['cat, a pet\ndog, it barks\nemu', ['cat = a pet', 'dog = it barks', 'emu']],
]

for (const [text, entries] of asMeant) {
  t.test(`reads ${JSON.stringify(text)} as it was meant`, async (t) => {
    t.strictSame(entriesOf(text), entries)
  })
}

const plain: [language: string, text: string][] = [
  ['en', 'word\nsentence\nparagraph'],
  ['de', 'Wort\nSatz\nSilbe'],
  ['sv', 'ord\nbord\njord'],
  ['en', 'A. A. Milne\nC. S. Lewis\nE. B. White'],
  ['en', 'I. M. Pei\nZaha Hadid\nF. L. Wright'],
  ['en', '1. cat\n2. dog\n3. ant\n\nnecessary\nseparate'],
  ['en', '- apple\n- pear\nBanana\n- fig'],
  ['en', 'halogen\nGroup 7 elements\nnoble gas'],
  ['fr', 'les 3 petits cochons\nle loup\nles 7 nains\nla fée\nle roi'],
  ['de', 'Hund\nKatze\n\nSonne\n\nrot\nblau\ngrün'],
]

for (const [language, text] of plain) {
  t.test(`reads ${JSON.stringify(text)} whole`, async (t) => {
    t.strictSame(
      read(text, language).entries.map(({ word, spelling = word }) => spelling),
      text.replace(/^(?:\d\.|-) /gm, '').split(/\n+/),
    )
  })
}

t.test('reads thousands of words on one line', async (t) => {
  const words = manyWords(6000)
  for (const text of [words.join(', '), words.join(' '), JSON.stringify(words)]) {
    t.strictSame(entriesOf(text), words)
  }
})

t.test('reports headings with their lines', async (t) => {
  const { skipped } = read('Spelling\n\n1. apple\n2. pear\nHarder:\n3. quince')
  const heading = {
    code: 'HEADING',
    reason: 'a heading or comment',
    clue: null,
    isWordPlayed: false,
  }
  t.strictSame(skipped, [
    { line: 1, text: 'Spelling', word: 'Spelling', ...heading },
    { line: 5, text: 'Harder:', word: 'Harder:', ...heading },
  ])
})

const refused: [string, RegExp][] = [
  ['{\\rtf1\\ansi apple}', /^This is in the RTF format.*Save the list as/],
  ['%PDF-1.7', /^This is in the PDF format/],
  ['["apple", {"word": "pear"}]', /^This is in the JSON format/],
  ['<!DOCTYPE html>\n<p>apple', /^This is in the HTML\/XML format/],
  ['cat,dog,emu\nred,green,blue', /^Line 1 could be several words.*add a header/],
]

for (const [text, message] of refused) {
  t.test(`refuses ${JSON.stringify(text)} with the remedy`, async (t) => {
    t.throws(() => read(text), { code: 'BAD_USER_INPUT', message })
  })
}
