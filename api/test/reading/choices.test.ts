import t from 'tap'
import { entriesOf, manyWords, read } from './support.js'

const notesOf = (text: string) =>
  read(text).notes.map(({ code, values }) => [code, ...Object.values(values)].join(' '))

const noted: [string, string[]][] = [
  ['cat\nice cream', []],
  ['cat\ta pet', []],
  ['Our pets\n\ncat\nowl', ['TITLE 1 Our pets']],
  ['cat\nrhythm*', ['SIGN_LEFT_OUT 2 rhythm*']],
  ['cat, owl, hen', ['ONE_LINE 1']],
  ['cat\nowl - a bird\nhen - a fowl', ['SEPARATOR 2 -']],
  ['Jaws\nMission: Impossible\nUp', ['PUNCTUATION_KEPT 2 :']],
  ['fox,sly\nowl,a bird, wise', ['SEPARATOR 1 ,', 'CLUE_RUNS_ON 2 ,']],
  ['word,clue,level\ncat,a pet,easy', ['HEADER 1 word, clue, level', 'COLUMN_LEFT_OUT 3 level']],
  ['German,English\nEule,owl', ['HEADER 1 German, English', 'WORD_COLUMN 2 English']],
  ['a small pet\tcat', ['WORD_COLUMN 1 a small pet']],
  ['river 912\ncloud 407', ['NUMBERS_LEFT_OUT 2 912']],
  ['cat\nrun (v.)\ngo (v.)', ['BRACKETS_LEFT_OUT 2 run (v.)']],
  ['cat\nowl\nCat', ['DUPLICATES_MERGED 3 cat']],
  ['1\ncat/S', ['HUNSPELL']],
  [[...manyWords(1000), 'Paris'].join('\n'), ['SPELLING_DICTIONARY']],
]

for (const [text, notes] of noted) {
  t.test(`notes what it chose in ${JSON.stringify(text.slice(0, 40))}`, async (t) => {
    t.strictSame(notesOf(text), notes)
    for (const { message } of read(text).notes) t.notMatch(message, /undefined|[{}]/)
  })
}

const TABLE = 'word,clue,German\ncat,a pet,Katze'

const overruled: [string, object, string[]][] = [
  [TABLE, { clue: 3 }, ['cat = Katze']],
  [TABLE, { clue: 0 }, ['cat']],
  [TABLE, { word: 3 }, ['katze = a pet']],
  [TABLE, { word: 2 }, ['a pet = cat']],
  [TABLE, { header: false, word: 1, clue: 3 }, ['word = German', 'cat = Katze']],
  ['Beast,Noise\ncat,mew', { header: true }, ['cat = mew']],
  ['Beasts\ncat', { header: true }, ['cat']],
  ['word\nbird', { header: false }, ['word', 'bird']],
  ['cat - Katze\nowl - Eule', { word: 2 }, ['katze = cat', 'eule = owl']],
  ['cat,Katze\nowl,Eule', { clue: 1 }, ['katze = cat', 'eule = owl']],
  ['cat,dog,emu\nred,tan', { word: 0 }, ['cat', 'dog', 'emu', 'red', 'tan']],
  ['cat dog\nowl hen', { separator: ' ', word: 0 }, ['cat', 'dog', 'owl', 'hen']],
  ['cat a pet\nowl a bird', { separator: ' ' }, ['cat = a pet', 'owl = a bird']],
  ['cat means a pet\nowl', { separator: ' means ' }, ['cat = a pet', 'owl']],
  ['cat.*a pet', { separator: '.*' }, ['cat = a pet']],
  ['rain-Regen\nice-cream - Eis', { separator: '-' }, ['rain = Regen', 'ice-cream = Eis']],
  ['go,went;gehen\nsee,saw;sehen', { separator: ';' }, ['go,went = gehen', 'see,saw = sehen']],
  ['stop - go\nyes,no', { separator: '' }, ['stop - go', 'yes,no']],
  ['seven,7\neight,8', { clue: 2 }, ['seven = 7', 'eight = 8']],
  ['cat,Katze,chat\nowl,Eule,hibou', { word: 3, clue: 1 }, ['chat = cat', 'hibou = owl']],
  ['word,clue,word\ncat,a pet,dog', { word: 3 }, ['dog = a pet']],
]

for (const [text, choice, entries] of overruled) {
  t.test(`reads ${JSON.stringify(text)} with ${JSON.stringify(choice)}`, async (t) => {
    t.strictSame(entriesOf(text, 'en', choice), entries)
  })
}

t.test('says of no sign that it parts a line which lacks it', async (t) => {
  t.strictSame(read('cat\nowl - a bird', 'en', false, { separator: ';' }).notes, [])
})

t.test('refuses a column that is not there, or is chosen twice', async (t) => {
  t.throws(() => entriesOf(TABLE, 'en', { word: 4 }), { values: { column: 4, count: 3 } })
  t.throws(() => entriesOf(TABLE, 'en', { word: -1 }), { reason: 'NO_SUCH_COLUMN' })
  t.throws(() => entriesOf(TABLE, 'en', { word: 2, clue: 2 }), { reason: 'SAME_COLUMN' })
})
