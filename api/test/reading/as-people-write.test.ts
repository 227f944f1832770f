import t from 'tap'
import { entriesOf, manyWords, read } from './support.js'

const asMeant: [kind: string, text: string, entries: string[], language?: string][] = [
  [
    'a first word that can name a column',
    'question,something you ask\nanswer,a reply\nriddle,a puzzle',
    ['question = something you ask', 'answer = a reply', 'riddle = a puzzle'],
  ],
  [
    'phrases above "word"',
    'full stop\nquestion mark\ncapital letter\nword\nsentence\nverb',
    ['full stop', 'question mark', 'capital letter', 'word', 'sentence', 'verb'],
  ],
  [
    'numbers in names',
    'World War 1\nWorld War 2\nCold War',
    ['world war 1', 'world war 2', 'cold war'],
  ],
  [
    'a name above small letters',
    'World War 2\ntrench\nration',
    ['world war 2', 'trench', 'ration'],
  ],
  [
    "a sign of the author's own",
    'anchor/////it holds a ship\nmast/////it holds a sail\nkeel/////it runs below',
    ['anchor = it holds a ship', 'mast = it holds a sail', 'keel = it runs below'],
  ],
  ['another such sign', 'owl ~ wise, old\nfox ~ sly', ['owl = wise, old', 'fox = sly']],
  [
    'brackets after every word',
    '- tavolo (table)\n- finestra (window)\n- letto (bed)',
    ['tavolo = table', 'finestra = window', 'letto = bed'],
    'it',
  ],
  [
    'emphasis, then the rest',
    '* **spoon** cuchara\n* **oven** horno\n* **kettle** hervidor',
    ['spoon = cuchara', 'oven = horno', 'kettle = hervidor'],
  ],
  [
    'the words in the second column',
    'sea\tθάλασσα\nbread\tψωμί\nmoon\tφεγγάρι',
    ['θάλασσα = sea', 'ψωμί = bread', 'φεγγάρι = moon'],
    'el',
  ],
  [
    'languages, in German',
    'Deutsch;Englisch\nWald;forest\nBerg;mountain',
    ['wald = forest', 'berg = mountain'],
    'de',
  ],
  [
    'languages, in English',
    'Deutsch;Englisch\nWald;forest\nBerg;mountain',
    ['forest = Wald', 'mountain = Berg'],
  ],
  [
    'languages, in French',
    'Deutsch;Englisch\nWald;forest\nBerg;mountain',
    ['wald = forest', 'berg = mountain'],
    'fr',
  ],
  ['a sign left on a word', 'rhythm*\nisland\nyacht -', ['rhythm', 'island', 'yacht']],
  ['an ending', 'alto/a,tall\nverde,green', ['alto = tall', 'verde = green'], 'es'],
  [
    'a row with a comma too many',
    'word,forms,week\njump,jumped,1\nswim,swam, swum,1\nclimb,climbed,2',
    ['jump', 'swim', 'climb'],
  ],
  [
    'the same in a clue',
    'word,clue,week\njump,jumped,1\nswim,swam, swum,1',
    ['jump = jumped', 'swim = swam, swum'],
  ],
  [
    'a quotation mark left open',
    'word,clue\ncat,"a pet\ndog,"it barks"',
    ['cat = "a pet', 'dog = it barks'],
  ],
  [
    'rows of words',
    'cat, dog, emu\nred, green, blue',
    ['cat', 'dog', 'emu', 'red', 'green', 'blue'],
  ],
  [
    'a clue with a comma before its word',
    'clue,word\nsmall,furry,cat\nwise,owl',
    ['cat = small,furry', 'owl = wise'],
  ],
  [
    'a clue with a comma beside quoted ones',
    'dog,"loud, loyal"\ncat,a small, furry pet',
    ['dog = loud, loyal', 'cat = a small, furry pet'],
  ],
  ['two columns of one name', 'word,clue,word\ncat,a pet,dog', ['cat = a pet']],
  [
    'no name for the words',
    'Thing,Other,clue,category\ncat,chat,a pet,pets',
    ['cat = a pet [pets]'],
  ],
  [
    'a topic before each word',
    'pets,cat,it mews\npets,dog,it barks',
    ['cat = it mews', 'dog = it barks'],
  ],
  ['"word" first among numbers', '1. word\n2. sentence', ['word', 'sentence']],
  [
    'a title with a dash above rows of words',
    'Y4 - Term 2\ncat, dog, emu\nred, tan, blue',
    ['cat', 'dog', 'emu', 'red', 'tan', 'blue'],
  ],
  [
    'clues on quoted lines',
    '# Words\n> for Friday\n\n- abate\n\n> to lessen\n>\n> *to ease*\n\n- Paris\n> a city, a hero\n- brisk',
    ['abate = to lessen; to ease', 'paris = a city, a hero', 'brisk'],
  ],
  [
    'subheadings above quotes',
    '# Words\n## abate\n> to lessen\n## brisk\n> quick',
    ['abate = to lessen', 'brisk = quick'],
  ],
  ['a quote below a section’s name', '## Pets\n> for Friday\n\n- cat\n- dog', ['cat', 'dog']],
  [
    'a quote below a clue',
    'abate - to lessen\n> It abated.\nbrisk - quick\n> A brisk walk.',
    ['abate = to lessen', 'brisk = quick'],
  ],
  ['a list quoted in a reply', 'Mrs Day wrote:\n> cat\n> dog\n> emu', ['cat', 'dog', 'emu']],
  ['a quoted list below a greeting', 'Hello\n> cat\n> dog', ['cat', 'dog']],
  ['a list that is all quoted', '> 1. cat\n>\n> 2. dog', ['cat', 'dog']],
  [
    'plain groups that start with a name',
    'Paris\nriver\ntower\n\nRome\nhill\nforum',
    ['paris', 'river', 'tower', 'rome', 'hill', 'forum'],
  ],
  [
    'clues in nested bullets',
    '- abate\n  - to lessen\n  - It abated.\n- brisk\n  - very quick\n- meek',
    ['abate = to lessen; It abated.', 'brisk = very quick', 'meek'],
  ],
  [
    'clues after a colon below',
    'abate\n: to lessen\n\nbrisk\n: quick',
    ['abate = to lessen', 'brisk = quick'],
  ],
  [
    'indented clues',
    'abate:\n\tto lessen\nbrisk:\n\tquick',
    ['abate = to lessen', 'brisk = quick'],
  ],
  [
    'words nested below topics',
    '- Pets\n  - cat\n  - dog\n- Birds\n  - owl\n  - hen',
    ['cat', 'dog', 'owl', 'hen'],
  ],
  [
    'words and clues nested below topics',
    '- Pets\n  - cat - it mews\n- Birds\n  - owl - it hoots',
    ['cat = it mews', 'owl = it hoots'],
  ],
  [
    'a list whose first line lost its indent',
    'Paris\n    Rome\n    Oslo',
    ['paris', 'rome', 'oslo'],
  ],
  [
    'columns made of spaces',
    'Word       Meaning\ncat        a pet\nice cream  a cold treat',
    ['cat = a pet', 'ice cream = a cold treat'],
  ],
  [
    'rows of words, of which the last is short',
    'cat, dog, emu\nred, tan, blue\nowl, hen',
    ['cat', 'dog', 'emu', 'red', 'tan', 'blue', 'owl', 'hen'],
  ],
  [
    'a header of language codes',
    'set,de,en\nA,Wald,forest\nA,Berg,hill',
    ['forest = Wald', 'hill = Berg'],
  ],
  ['words that look like language codes', 'it,es\nowl,Eule', ['it = es', 'owl = Eule']],
  [
    'numbered tasks above words with clues',
    '1. learn these\ncat = a pet\nowl => a bird\n\n2. then these\nfox = sly',
    ['cat = a pet', 'owl = a bird', 'fox = sly'],
  ],
  [
    'a line break in a Markdown table',
    'word|clue\n-|-\ncat|small<br/>furry',
    ['cat = small furry'],
  ],
  [
    'a sentence below each word',
    'cat\na small pet\n\nice cream\na cold treat',
    ['cat = a small pet', 'ice cream = a cold treat'],
  ],
  [
    'a sentence below each subheading',
    '# Words\n\n## cat\n\na small pet\n\n## owl\n\na night bird',
    ['cat = a small pet', 'owl = a night bird'],
  ],
  [
    'words and phrases by turns',
    'cat\nbreak a leg\nowl\nhit the road',
    ['cat', 'break a leg', 'owl', 'hit the road'],
  ],
  [
    'rows of words below subheadings',
    '## A\ncat, dog, emu\n\n## B\nred, tan, blue',
    ['cat', 'dog', 'emu', 'red', 'tan', 'blue'],
  ],
  [
    'sections with small titles',
    'pets\ncat - it mews\ndog - it barks\n\nbirds\nowl - it hoots',
    ['cat = it mews', 'dog = it barks', 'owl = it hoots'],
  ],
  [
    'a last section with no clues',
    'cat - a pet\nowl - a bird\nfox - sly\n\nParis\nRome',
    ['cat = a pet', 'owl = a bird', 'fox = sly', 'paris', 'rome'],
  ],
  [
    'grammar after emphasis',
    '**cat** (n.): a pet\n**run** (v.): go fast',
    ['cat = a pet', 'run = go fast'],
  ],
  [
    'second meanings in a sheet',
    'cat\tpet\n\tfeline\ndog\thound\n\tcur',
    ['cat = pet', 'dog = hound'],
  ],
  [
    'a sentence below each word and its colon',
    'cat:\na small pet\nowl:\na night bird',
    ['cat = a small pet', 'owl = a night bird'],
  ],
  [
    'a clue that ends with a colon',
    'comma - a pause\ncolon - it looks like this:',
    ['comma = a pause', 'colon = it looks like this:'],
  ],
  ['weeks and their topics with no gap', 'Week 1 - pets\ncat\nWeek 2 - birds\nowl', ['cat', 'owl']],
  ['JSON with a last comma', '["cat", "dog",]', ['cat', 'dog']],
  ['weeks with no gap', 'Week 1\ncat\ndog\nWeek 2\nowl', ['cat', 'dog', 'owl']],
  [
    'a line for each week',
    'Week 1: cat, dog, emu\nWeek 2: red, tan, blue',
    ['cat', 'dog', 'emu', 'red', 'tan', 'blue'],
  ],
]

for (const [kind, text, entries, language] of asMeant) {
  t.test(`reads ${kind}`, async (t) => t.strictSame(entriesOf(text, language), entries))
}

t.test('a heading above each section is reported, and not played', async (t) => {
  for (const text of [
    'Tools\nhammer - it drives nails\nsaw - it cuts wood\n\nBoats\ncanoe - you paddle it\nferry - it carries cars',
    'Tools\nHammer: it drives nails\nSaw: it cuts wood\n\nBoats\nCanoe: you paddle it\nFerry: it carries cars',
    'Tools\n1. hammer\n2. saw\n\nBoats\n1. canoe\n2. ferry',
    'Tools\n1. Hammer\n2. Saw\nBoats\n3. Canoe\n4. Ferry',
  ]) {
    const { entries, skipped } = read(text)
    t.strictSame(
      entries.map(({ word }) => word),
      ['hammer', 'saw', 'canoe', 'ferry'],
    )
    t.strictSame(
      skipped.map(({ word, code }) => `${word} ${code}`),
      ['Tools HEADING', 'Boats HEADING'],
    )
  }
})

t.test('a long list with clues is no spelling dictionary', async (t) => {
  const text = ['Paris', ...manyWords(1200), 'e.g'].map((word) => `${word}\ta clue`).join('\n')
  t.has(read(text), { entries: { length: 1202 }, skipped: { length: 0 } })
})

const badRows: [text: string, entries: string[], skipped: object][] = [
  [
    `cat,a pet\ndog,${'x'.repeat(350)}`,
    ['cat = a pet', 'dog'],
    { code: 'LONG_CLUE', word: 'dog', clue: 'x'.repeat(350), isWordPlayed: true },
  ],
  [
    `word,clue,category\ncat,a pet,${'x'.repeat(81)}`,
    ['cat = a pet'],
    { code: 'LONG_CATEGORY', isWordPlayed: true },
  ],
  ['apple\ncaf\ufffd', ['apple'], { code: 'LOST_LETTER', word: 'caf?', isWordPlayed: false }],
  [
    'tea,a drink\nbar,a caf\ufffd',
    ['tea = a drink', 'bar'],
    { code: 'LOST_LETTER', clue: 'a caf?', isWordPlayed: true },
  ],
  ['tea,a drink\nbar,#N/A', ['tea = a drink', 'bar'], { code: 'NOT_TEXT', isWordPlayed: true }],
  ['cat - a pet\nx - a cross', ['cat = a pet'], { code: 'TOO_SHORT', word: 'x', clue: 'a cross' }],
]

for (const [text, entries, skipped] of badRows) {
  t.test(`loses only what is bad in ${JSON.stringify(text.slice(0, 40))}`, async (t) => {
    t.strictSame(entriesOf(text), entries)
    t.has(read(text).skipped, { length: 1, 0: { line: 2, ...skipped } })
  })
}

const SEVEN = manyWords(7)
const threeOfTen = (sign: string) =>
  [`cat${sign} a pet`, ...SEVEN, `owl${sign} wise`, `fox${sign} sly`].join('\n')

const doubts: [text: string, code: string, first: string, otherwise: string][] = [
  ['rain-Regen\nsnow-Schnee\ncloud-Wolke', 'PUNCTUATION_KEPT', 'rain-regen', 'rain = Regen'],
  ['re-enter\nco-own\nre-elect', 'PUNCTUATION_KEPT', 're-enter', 're = enter'],
  ['rain_Regen\nsnow_Schnee', 'PUNCTUATION_KEPT', 'rain_regen', 'rain = Regen'],
  [threeOfTen(':'), 'PUNCTUATION_KEPT', 'cat: a pet', 'cat = a pet'],
  [threeOfTen(','), 'PUNCTUATION_KEPT', 'cat, a pet', 'cat = a pet'],
  [
    'February\nisland - land in the sea\nyacht - a boat',
    'TITLE',
    'island = land in the sea',
    'february',
  ],
  ['Animals\nCat - a pet\nOwl - a bird', 'TITLE', 'cat = a pet', 'animals'],
  [
    'Lernwort;Beispielsatz\nWald;Hier stehen Bäume.\nBerg;Er ist hoch.',
    'MAYBE_HEADER',
    'lernwort = Beispielsatz',
    'wald = Hier stehen Bäume.',
  ],
  [
    'Lernwort;Beispielsatz\nWald;Baum\nBerg;Fels',
    'MAYBE_HEADER',
    'lernwort = Beispielsatz',
    'wald = Baum',
  ],
  ['- cat\n  - pet\n- owl\n  - bird', 'SEPARATOR', 'cat = pet', 'pet'],
  ['cat   dog\nowl   hen', 'SEPARATOR', 'cat = dog', 'cat dog'],
  ['word\nsentence\nverb', 'MAYBE_HEADER', 'word', 'sentence'],
  ['Word\nsentence\nverb', 'HEADER', 'sentence', 'word'],
  ['word - Wort\nverb - Tuwort', 'MAYBE_HEADER', 'word = Wort', 'verb'],
  ['Alien: Covenant\nMission: Impossible', 'SEPARATOR', 'alien = Covenant', 'alien: covenant'],
  ['cat\n> a pet\nowl\n> a bird', 'SEPARATOR', 'cat = a pet', 'cat'],
  ['lock, stock, and barrel', 'ONE_LINE', 'lock', 'lock, stock, and barrel'],
  ['cat, Katze, chat\nowl, Eule, hibou', 'ONE_LINE', 'cat', 'cat = Katze'],
  ['area 51\ncatch 22', 'NUMBERS_LEFT_OUT', 'area', 'area 51'],
  ['a small pet\tcat', 'WORD_COLUMN', 'a small pet = cat', 'cat = a small pet'],
  ['word,sound\ncat,mew', 'COLUMN_LEFT_OUT', 'cat', 'cat = mew'],
]

for (const [text, code, first, otherwise] of doubts) {
  t.test(
    `names the doubt in ${JSON.stringify(text.slice(0, 40))}, with its other reading`,
    async (t) => {
      const note = read(text).notes.find((each) => each.code === code)
      t.equal(entriesOf(text)[0], first)
      t.equal(entriesOf(text, 'en', note?.otherReading)[0], otherwise)
    },
  )
}

const codesOf = (text: string, language?: string) =>
  read(text, language).notes.map(({ code }) => code)

t.test('names a line end, and no sign, as what parts a word from the clue below it', async (t) => {
  t.has(read('cat\na small pet\n\nowl\na night bird').notes, [{ values: { line: 1, text: '↵' } }])
})

t.test('does not say that a sign starts a clue once the author wants no clues', async (t) => {
  const { notes } = read('cat - a pet', 'en', false, { clue: 0 })
  t.has(notes, { length: 1, 0: { code: 'COLUMN_LEFT_OUT' } })
})

t.test('notes a list that seems to be in another language', async (t) => {
  t.strictSame(codesOf('räv\nblåbär\nlök'), ['OTHER_LANGUAGE'])
  t.strictSame(codesOf('кот\nдом\nBaum', 'de'), ['OTHER_LANGUAGE'])
  t.strictSame(codesOf('räv\nblåbär\nlök', 'sv'), [])
  t.strictSame(codesOf('café\ntea\nmilk'), [])
})

t.test('warns of each clue that holds its own word', async (t) => {
  const { notes } = read(
    'cat\tCats purr\nant\tan elephant fears it\nwater\ta waterfall has it\nice cream\tIce-cream van',
  )
  t.strictSame(
    notes.map(({ code, values }) => `${code} ${values.line}`),
    ['CLUE_HOLDS_WORD 1', 'CLUE_HOLDS_WORD 3', 'CLUE_HOLDS_WORD 4'],
  )
})
