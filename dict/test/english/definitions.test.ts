import { cuss } from 'cuss'
import t from 'tap'
import { clausesOf } from '../../lib/english/gloss.js'
import { linesOf } from '../../lib/data.js'
import { packageFile } from '../../lib/packages.js'
import { english, meaningsOf, partsOf, wordsIn } from '../support.js'

const meanings = partsOf(english).flatMap(meaningsOf)

const LONGEST = 90
const SURELY_PROFANE = 2

// The two profanity packages flag these, which are harmless as we use them.
const HARMLESS = new Set('chug chunky escort pansy snatch spit tang tinker welfare yank'.split(' '))

t.test('every word has a short, plain definition', async (t) => {
  const plain = new RegExp(`^[a-zA-Z0-9][a-zA-Z0-9 ,.:;'"()&*/?!-]{2,${LONGEST - 1}}$`)
  t.strictSame(
    meanings.filter(({ definition }) => !plain.test(definition)),
    [],
  )
})

t.test('no definition uses a word that is excluded as a slur or as sexual', async (t) => {
  const banned = new Set([
    ...linesOf('en/excluded/slurs.txt'),
    ...linesOf('en/excluded/sexual.txt'),
    'sex',
  ])
  t.strictSame(
    meanings.filter(({ definition }) => wordsIn(definition).some((word) => banned.has(word))),
    [],
  )
})

t.test('the profanity packages find nothing in the words or their definitions', async (t) => {
  const naughty = new Set(JSON.parse(packageFile('naughty-words/en.json')))
  const used = new Set(meanings.flatMap(({ word, definition }) => wordsIn(`${word} ${definition}`)))
  const flagged = [...used].filter((word) => naughty.has(word) || cuss[word] === SURELY_PROFANE)
  t.strictSame(
    flagged.filter((word) => !HARMLESS.has(word)),
    [],
  )
})

t.test('the definition is of the everyday sense, where WordNet puts another first', async (t) => {
  const expected = {
    tiger: /cat|feline/,
    table: /furniture/,
    plant: /living/,
    queen: /woman/,
  }
  for (const [word, sense] of Object.entries(expected)) {
    t.match(meanings.find((meaning) => meaning.word === word)?.definition, sense, word)
  }
})

t.test('a gloss is cut into clauses, without examples, labels or long asides', async (t) => {
  const long = 'a small round fruit that grows on low bushes in the cool hills of the far north'
  const cases = {
    'move fast; hurry; "she ran home"': ['move fast', 'hurry'],
    '(music) a slow piece': ['a slow piece'],
    'a tool (a saw; a file)': ['a tool (a saw; a file)'],
    [`${long} (and elsewhere)`]: [long],
    [`${long}, especially when ripe`]: [long],
  }
  for (const [gloss, clauses] of Object.entries(cases)) t.strictSame(clausesOf(gloss), clauses)
})
