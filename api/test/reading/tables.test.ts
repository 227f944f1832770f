import t from 'tap'
import { entriesOf, read } from './support.js'

const ENTRIES = ['cat = Small, furry [pets]', 'ice cream = It\'s "cold" [food]', 'emu']
const ROWS = 'cat,"Small, furry",Pets\nice cream,"It\'s ""cold""",food\nemu,,\n'

const sameTable = {
  commas: `word,clue,category\n${ROWS}`,
  semicolons: 'word;clue;category\ncat;Small, furry;Pets\nice cream;It\'s "cold";food\nemu',
  tabs: 'word\tclue\tcategory\ncat\tSmall, furry\tPets\nice cream\tIt\'s "cold"\tfood\nemu\t\t',
  'capitals and spaces in the header': ` Word , "CLUE (optional)" ,Category\n${ROWS}`,
  'other names for the columns': `Term,Definition,Topic\n${ROWS}`,
  'a German header': `Wort,Hinweis,Kategorie\n${ROWS}`,
  'one unknown name, for the words': `Thing,Clue,Category\n${ROWS}`,
  'a title': `Animals, food and more\nSpring,,\n,,\n\nword,clue,category\n${ROWS}`,
  "Excel's hint": `sep=,\nword,clue,category\n${ROWS}`,
  'a Markdown fence': `\`\`\`csv\nword,clue,category\n${ROWS}\`\`\``,
  'blank rows': `\nword,clue,category\n,,\n \n${ROWS}\n,,\n`,
  'the header again': `word,clue,category\n${ROWS}word,clue,category\n`,
  'a line break in a cell': `word,clue,category\n${ROWS.replace(', furry', ',\r\n\r\nfurry')}`,
  'spaces around quotes': `word,clue,category\n${ROWS.replace('"Small, furry"', ' "Small, furry" ')}`,
  'reordered and extra columns':
    ',id,category,clue,notes,word\n,1,Pets,"Small, furry",x,cat\n,2,food,It\'s "cold",,ice cream\n,3,,,y,emu',
  Markdown:
    '| word | clue | category |\n|---|---|---|\n| cat | Small, furry | Pets |\n| ice cream | It\'s "cold" | food |\n| emu | | |',
}

for (const [form, text] of Object.entries(sameTable)) {
  t.test(`reads a table with ${form}`, async (t) => t.strictSame(entriesOf(text), ENTRIES))
}

const asMeant: [string, string[]][] = [
  ['cat,a pet\ndog\nemu,a bird', ['cat = a pet', 'dog', 'emu = a bird']],
  ['cat;small, furry\ndog;loud, loyal', ['cat = small, furry', 'dog = loud, loyal']],
  ['cat,small; furry\ndog,loud; loyal', ['cat = small; furry', 'dog = loud; loyal']],
  ['cat\ndog\nemu\nyak\tan ox', ['cat', 'dog', 'emu', 'yak = an ox']],
  ['cat,a pet,3\ndog,it barks,4', ['cat = a pet', 'dog = it barks']],
  [',1,cat,a pet\n,2,dog,it barks', ['cat = a pet', 'dog = it barks']],
  ['cat\t"Meow" it says\ndog\ta 6" pup', ['cat = "Meow" it says', 'dog = a 6" pup']],
  ['word,a unit of language\ncat,a pet', ['word = a unit of language', 'cat = a pet']],
  ['cat,a pet\nword,a term', ['cat = a pet', 'word = a term']],
  ['answer,a reply\ncat,a pet', ['answer = a reply', 'cat = a pet']],
  ['clue,a tip\ncat,a pet', ['clue = a tip', 'cat = a pet']],
  [
    'cat,a pet\ndog,it barks\nanswer,question',
    ['cat = a pet', 'dog = it barks', 'answer = question'],
  ],
  ['Our pets,\n,\ncat,a pet\ndog,it barks', ['cat = a pet', 'dog = it barks']],
  ['ice cream,\ncat,a pet\ndog,it barks', ['ice cream', 'cat = a pet', 'dog = it barks']],
  ['word,level\ncat,easy', ['cat']],
  ['notes,word\nsmall, furry,cat', ['cat']],
  [`word,clue${',x'.repeat(120)}\ncat,a pet${',1'.repeat(120)}`, ['cat = a pet']],
  ['word,definition,clue\ncat,a feline,a pet', ['cat = a pet']],
  ['word,clue,category', []],
  ['Front,Back\ncat,a pet', ['cat = a pet']],
  ['front,Vorderseite\nback,Rücken', ['front = Vorderseite', 'back = Rücken']],
  ['translation,Übersetzung\nowl,Eule', ['translation = Übersetzung', 'owl = Eule']],
  ['Animal,Translation\nowl,Eule', ['owl = Eule']],
  ['English,Englisch\nowl,Eule', ['english = Englisch', 'owl = Eule']],
  ['english,german,score\nowl,Eule,0\nfox,Fuchs,0', ['owl = Eule', 'fox = Fuchs']],
  ['French,English,clue\nchat,cat,a pet', ['cat = a pet']],
  [
    ',meaning,example\nbrisk,quick,A brisk walk.\nmeek,gentle,A meek nod.',
    ['brisk = quick', 'meek = gentle'],
  ],
  [',Thing,Clue\n0,cat,a pet\n1,owl,a bird', ['cat = a pet', 'owl = a bird']],
  ['river\t912\ncloud\t407', ['river', 'cloud']],
  ['river,912,it flows\ncloud,4.07,it floats', ['river = it flows', 'cloud = it floats']],
  ['rank,lemma,freq\n1,river,912\n2,cloud,407', ['river', 'cloud']],
  ['word,clue\nseven,7\neight,8', ['seven = 7', 'eight = 8']],
  ['cat,🐱\nfour,2+2', ['cat = 🐱', 'four = 2+2']],
  [
    'owl,a bird, awake at night\nfox,a wild dog\nhen,a farm bird',
    ['owl = a bird, awake at night', 'fox = a wild dog', 'hen = a farm bird'],
  ],
  ['owl,wise, old\nfox,sly, red', ['owl = wise, old', 'fox = sly, red']],
  [
    'ton,about 1,000 kilos,or so\nfox,a wild dog',
    ['ton = about 1,000 kilos,or so', 'fox = a wild dog'],
  ],
  ['cat,a pet,Pets\nowl,a bird,Birds', ['cat = a pet', 'owl = a bird']],
  ['#separator:tab\nowl\t"a bird;\nit hoots;\nat night;"', ['owl = a bird; it hoots; at night;']],
  [
    'owl\t"a bird:\n- it hoots;\n# at night;"\nfox\tsly',
    ['owl = a bird: - it hoots; # at night;', 'fox = sly'],
  ],
  ['cat\t<b> makes bold', ['cat = <b> makes bold']],
]

for (const [text, entries] of asMeant) {
  t.test(`reads ${JSON.stringify(text)} as it was meant`, async (t) => {
    t.strictSame(entriesOf(text), entries)
  })
}

const inOtherLanguages: [string, string, string[]][] = [
  ['fr', 'Mot;Définition\nchat;un animal', ['chat = un animal']],
  ['es', 'Palabras;Pistas\nsol;una estrella', ['sol = una estrella']],
  ['de', 'BEDEUTUNG,WÖRTER\nbellt,Hund', ['hund = bellt']],
  ['ru', 'Слово,Определение\nкот,зверь', ['кот = зверь']],
  ['el', 'ΛΕΞΗ,ΟΡΙΣΜΟΣ\nγάτα,ζώο', ['γάτα = ζώο']],
  ['tr', 'KELİMELER;ANLAMI\nkedi;hayvan', ['kedi = hayvan']],
  ['it', 'Parole\ngatto\ncane', ['gatto', 'cane']],
  ['en', 'parole\njudge\ncourt', ['parole', 'judge', 'court']],
  ['de', 'Englisch;Deutsch\ndog;Hund\ntree;Baum', ['hund = dog', 'baum = tree']],
  ['sv', 'English\tSwedish\nfox\träv', ['räv = fox']],
  ['de', 'English - German\ndog - Hund', ['hund = dog']],
  ['de', '| German | English | Note |\n|---|---|---|\n| **Hund** | dog | pet |', ['hund = dog']],
  [
    'de',
    '## Tiere\nLerne sie, bitte.\n\nTier | Laut\n:-- | --:\n_Hund_ | `wau` \nKuh | a \\| b\n\nViel Spaß',
    ['hund = wau', 'kuh = a | b'],
  ],
  [
    'es',
    '#separator:tab\n#html:true\n<b>perro</b>\tdog<br>hound\ngato&nbsp;\tcat',
    ['perro = dog hound', 'gato = cat'],
  ],
  [
    'es',
    '#separator:Semicolon\n#html:true\n"ni&ntilde;o[sound:n.mp3]";"a &lt;3 <i>b</i>oy"',
    ['niño = a <3 boy'],
  ],
  [
    'es',
    '#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tPets\tperro\tdog',
    ['perro = dog'],
  ],
  [
    'es',
    '#separator:comma\n#columns:English,Spanish,Tags\n#tags column:3\ndog,perro,pets',
    ['perro = dog'],
  ],
]

for (const [code, text, entries] of inOtherLanguages) {
  t.test(`reads ${JSON.stringify(text)} in ${code}`, async (t) => {
    t.strictSame(entriesOf(text, code), entries)
  })
}

t.test('counts lines through titles, blank rows and cells with line breaks', async (t) => {
  const { skipped } = read(
    'My list\r\nword,clue\r\n\r\ncat,"a\r\n\r\npet"\r\n \r\nx,one\r\n,no word',
  )
  t.equal(skipped.length, 3)
  t.has(skipped, [
    { line: 1, text: 'My list', code: 'HEADING', reason: 'a heading or comment' },
    { line: 8, text: 'x', code: 'TOO_SHORT', reason: 'fewer than 2 letters' },
    { line: 9, text: 'no word', code: 'TOO_SHORT', reason: 'fewer than 2 letters' },
  ])
})
