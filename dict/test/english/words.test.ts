import t from 'tap'
import { linesOf, listsIn } from '../../lib/data.js'
import { wordOf } from '../../lib/english/entries.js'
import { commonWords } from '../../lib/english/scowl.js'
import { sensesOf } from '../../lib/english/wordnet.js'
import { english, repeatsIn } from '../support.js'

const words = english.words.map(({ word }) => word)
const kept = new Set(words)
const excluded = [...listsIn('en/excluded').values()].flat()
const candidates = new Set(
  [...commonWords].filter((word) => /^[a-z]{4,}$/.test(word) && sensesOf(word).length > 0),
)

t.test('the build holds the committed words, at least 8,000 of them', async (t) => {
  t.strictSame(words, linesOf('en/words.txt'), 'in alphabetical order')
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
    const choices = [...linesOf('en/senses.txt'), ...linesOf('en/definitions.txt')]
    for (const [name, lines] of [
      ['senses and definitions', choices] as const,
      ...listsIn('en/categories'),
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
