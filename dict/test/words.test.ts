import t from 'tap'
import { readOffensiveWords } from '../../api/words/built-in.js'
import { linesOf, listsIn, wordOf } from '../lib/data.js'
import { commonWords } from '../lib/scowl.js'
import { isHeadword } from '../lib/wordnet.js'
import { repeatsIn, words } from './support.js'

const kept = new Set(words)
const excluded = [...listsIn('excluded').values()].flat()
const candidates = new Set(
  [...commonWords].filter((word) => /^[a-z]{4,}$/.test(word) && isHeadword(word)),
)

t.test('the build holds the committed words, at least 8,000 of them', async (t) => {
  t.strictSame(words, linesOf('words.txt'), 'in alphabetical order')
  t.ok(kept.size >= 8000, `${kept.size} words`)
})

t.test('the words and exclusions are the common headwords of four letters or more', async (t) => {
  const decided = [...words, ...excluded]
  const isDecided = new Set(decided)
  t.strictSame(
    decided.filter((word) => !candidates.has(word)),
    [],
    'no other word',
  )
  t.strictSame(
    [...candidates].filter((word) => !isDecided.has(word)),
    [],
    'none overlooked',
  )
  t.strictSame(repeatsIn(decided), [], 'none decided twice')
})

t.test('no word is one that is skipped as offensive in other lists', async (t) => {
  const offensive = await readOffensiveWords()
  t.ok(offensive.has('bastard'))
  t.strictSame(
    words.filter((word) => offensive.has(word)),
    [],
  )
})

t.test('plurals, conjugations, names and abbreviations are left out', async (t) => {
  const unwanted = 'arms teeth children broken taken bigger going french bible info'.split(' ')
  t.strictSame(
    unwanted.filter((word) => kept.has(word)),
    [],
  )
})

t.test(
  'each line of the data is about a word of the list, and none overrides another',
  async (t) => {
    const choices = [...linesOf('senses.txt'), ...linesOf('definitions.txt')]
    for (const [name, lines] of [
      ['senses and definitions', choices] as const,
      ...listsIn('categories'),
    ]) {
      const subjects = lines.map(wordOf)
      t.strictSame(
        subjects.filter((word) => !kept.has(word)),
        [],
        name,
      )
      t.strictSame(repeatsIn(subjects), [], name)
    }
  },
)
